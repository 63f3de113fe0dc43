#include "advice_output.hpp"
#include "analysis_output.hpp"
#include "cheat_sheet_output.hpp"
#include "chomp/error.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "position_option.hpp"

namespace chomp::app {
namespace {

void run_cheat_sheet(const Options& options) {
  const Box box = parse_box(options.subject.value_or(""));
  if (options.dry_run) {
    print_estimate(estimate_cheat_sheet(box, options.limits), options.format);
    return;
  }
  if (is_delimited(options.format)) throw InputError("--cheat-sheet is written as text or JSON");
  print_cheat_sheet(box, make_cheat_sheet(box, options.limits), options.format);
}

/// A row for each reply to a P-position, or for the winning bite of an N-position.
void print_delimited(const Explanation& explanation, Format format) {
  const auto cell = [](Bite bite) { return bites_cell({&bite, 1}, {}); };
  const auto& loss = explanation.loss;
  if (explanation.analysis.outcome == Outcome::kN) {
    print_row({"outcome", "bite", "reply", "reason"}, format);
    print_row({"N", explanation.bite ? cell(*explanation.bite) : "", "",
               explanation.reason.substr(0, explanation.reason.find('\n'))},
              format);
  } else if (loss) {
    if (!loss->replies) throw LimitError(loss->unknown.at("replies"));
    print_row({"outcome", "bite", "reply", "reason"}, format);
    for (const auto& [bite, reply, reason] : *loss->replies)
      print_row({"P", cell(bite), cell(reply), reason}, format);
  }
}

}  // namespace

ExitStatus run_explain(const Options& options) {
  if (options.cheat_sheet) {
    run_cheat_sheet(options);
    return kDone;
  }
  const Position position = after_bites(read_one_position(options), options);
  Explainer explainer(options.all_moves);
  if (options.dry_run) {
    print_estimate(explainer.estimate(position, options.limits), options.format);
    return kDone;
  }
  const Explanation explanation = explainer.explain(position, options.limits);
  const Analysis& analysis = explanation.analysis;
  if (is_json(options.format)) {
    print_record(explanation_json(position, explanation), options.format);
  } else if (is_delimited(options.format)) {
    print_delimited(explanation, options.format);
  } else if (analysis.outcome) {
    print_board_and_verdict(position, analysis, {});
    write_out("\n");
    print_explanation(explanation);
  }
  if (!analysis.outcome) throw LimitError(analysis.unknown.at("outcome"));
  return kDone;
}

}  // namespace chomp::app
