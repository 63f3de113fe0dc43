#include "commands/all.hpp"
#include "commands/games/boards.hpp"
#include "commands/questions.hpp"
#include "write/advice.hpp"
#include "write/analysis.hpp"

namespace chomp {
namespace {

void run_cheat_sheet(Request& request) {
  const Box box = parse_box(request.arguments.text("position", ""));
  if (request.format().face == Format::Face::kRows && !request.is_dry_run())
    throw InputError(worded("{--cheat-sheet} is written as text or JSON"));
  if (const auto sheet = request.solve(plan_cheat_sheet(request.solver, box, request.budget)))
    request.reply(cheat_sheet_reply(box, *sheet));
}

void run_explain(Request& request) {
  if (request.arguments.has("cheat-sheet")) {
    run_cheat_sheet(request);
    return;
  }
  const GamePtr game = read_finite_board(request);
  const ExplainOptions options{.known = read_known(request),
                               .all_replies = request.arguments.has("all-moves"),
                               .search = read_search(request, Search::kFirstWin)};
  const auto explanation =
      request.solve([&] { return plan_explanation(request.solver, *game->board(), request.budget); },
                    [&] { return explain(request.solver, *game->board(), options, request.budget); });
  if (!explanation) return;
  const GameAnalysis& analysis = explanation->analysis;
  if (const auto& loss = explanation->loss; request.format().face == Format::Face::kRows &&
                                            analysis.outcome == Outcome::kP && loss && !loss->replies)
    throw LimitError(loss->unknown.at("replies"));
  const auto write_text = [&](Output& out) {
    if (!analysis.outcome) return;
    ShownAnalysis{*game, analysis, request.style}.write_drawing_and_verdict(out);
    out.put('\n');
    write_explanation(out, *explanation, options.all_replies);
  };
  request.reply({.text = write_text,
                 .fields = [&](Tree& tree) { write_explanation_fields(tree, *game->board(), *explanation); },
                 .columns = {"outcome", "bite", "reply", "reason"},
                 .rows = [&](RowWriter& rows) { write_explanation_rows(rows, *explanation); }});
  if (!analysis.outcome) request.fail(kPastLimit, analysis.unknown.at("outcome"));
}

}  // namespace

Command explain_command() {
  Parameter known = known_parameter();
  known.help = "What replies should return to: 'families', a FILE of P-positions, or a certificate";
  const Parameters own{required(position_parameter()),
                       bite_parameter(),
                       {.name = "all-moves",
                        .help = "Give every rule, and the single replies of a board past 10,000 cells too"},
                       known,
                       {.name = "cheat-sheet",
                        .help = "What to memorise for a board of ROWSxCOLS",
                        .excludes = {"bite", "all-moves", "known"}}};
  return {
      .name = "explain",
      .summary = "How to win a position, in words",
      .examples = {"chomp explain 5x5", "chomp explain 1000011,1000007,5", "chomp explain --cheat-sheet 4x7"},
      .parameters = own + format_parameter() + solving_parameters(),
      .run = run_explain};
}

}  // namespace chomp
