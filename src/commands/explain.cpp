#include "commands/all.hpp"
#include "commands/games/boards.hpp"
#include "commands/games/divisors.hpp"
#include "commands/games/explaining.hpp"
#include "commands/picture_files.hpp"
#include "commands/questions.hpp"
#include "write/teaching/cheat_sheet.hpp"

namespace chomp {
namespace {

void run_cheat_sheet(Request& request) {
  const Box box = parse_box(request.arguments.text("position", ""));
  const Format::Face face = request.format().face;
  if ((face == Format::Face::kRows || face == Format::Face::kOwn) && !request.is_dry_run())
    throw InputError(worded("{--cheat-sheet} is written as text or JSON"));
  if (const auto sheet = request.solve(plan_cheat_sheet(request.solver, box, request.budget)))
    request.reply(cheat_sheet_reply(box, *sheet));
}

GamePtr read_game_to_explain(Request& request) {
  const auto number = request.arguments.text("divisors");
  if (!number && !request.arguments.has("position"))
    throw InputError(worded("give a position, such as 4x7, or a number for {--divisors}"));
  GamePtr game = number ? after_bites(divisor_game(DivisorGame::of_number(*number, request.budget)), request)
                        : read_typed_game(request);
  if (game->board() == nullptr && request.arguments.has("known"))
    throw InputError(worded("{--known} is for one finite board of rows and columns"));
  return game;
}

void run_explain(Request& request) {
  if (request.arguments.has("cheat-sheet")) {
    run_cheat_sheet(request);
    return;
  }
  const GamePtr game = read_game_to_explain(request);
  require_picture_name(request.arguments, "output", "an explanation; name a file such as page.html");
  const ExplainOptions options{.known = read_known(request),
                               .all_replies = request.arguments.has("all-moves"),
                               .search = read_search(request, Search::kFirstWin)};
  const auto plan = [&] {
    return game->board() != nullptr ? plan_explanation(request.solver, *game->board(), request.budget)
                                    : game->plans(request.solver, Wanted::outcomes(), request.budget);
  };
  const auto shown = request.solve(plan, [&] { return explain_game(game, options, request); });
  if (!shown) return;
  const GameAnalysis& analysis = shown->explanation.analysis;
  write_pages_or_reply(request, "the explanation", [&](const Format& format, OutputFile* file) {
    if (!analysis.outcome && (file != nullptr || format.name == "html"))
      throw LimitError(analysis.unknown.at("outcome"));
    if (const auto& loss = shown->explanation.loss;
        format.face == Format::Face::kRows && analysis.outcome == Outcome::kP && loss && !loss->replies)
      throw LimitError(loss->unknown.at("replies"));
    if (format.name == "html") {
      request.write_to(file, [&](Output& out) { out.write(shown->html()); });
    } else {
      reply_to(request, shown->reply(), format, file);
    }
  });
  if (!analysis.outcome) request.fail(kPastLimit, analysis.unknown.at("outcome"));
}

}  // namespace

Command explain_command() {
  Parameter known = known_parameter();
  known.help = "What replies should return to: 'families', a FILE of P-positions, or a certificate";
  Parameter output = output_parameter();
  output.help = "Write to this file: .html for a page with pictures, or .txt, .json, .csv or .tsv";
  const Parameters own{position_parameter(),
                       {.name = "divisors",
                        .value = "NUMBER",
                        .help = "In place of POSITION: the divisor game on this number",
                        .excludes = {"position"}},
                       bite_parameter(),
                       output,
                       {.name = "all-moves", .help = "Give every reply, however many there are"},
                       known,
                       {.name = "cheat-sheet",
                        .help = "What to memorise for a board of ROWSxCOLS",
                        .excludes = {"divisors", "bite", "output", "all-moves", "known"}}};
  return {.name = "explain",
          .summary = "How to win a position, in words and pictures",
          .examples = {"chomp explain 5x5", "chomp explain 4x7 -o 4x7.html", "chomp explain --divisors 72",
                       "chomp explain 1000011,1000007,5", "chomp explain --cheat-sheet 4x7"},
          .parameters = own + format_parameter({"html"}) + solving_parameters(),
          .run = run_explain};
}

}  // namespace chomp
