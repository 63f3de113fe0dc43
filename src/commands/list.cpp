#include <array>
#include <cmath>
#include <string_view>

#include "commands/all.hpp"
#include "commands/set_filters.hpp"
#include "planner/costs.hpp"
#include "questions/sets/set_list.hpp"
#include "rules/counting.hpp"
#include "write/list.hpp"

namespace chomp {
namespace {

SetQuestion read_list_question(Request& request) {
  constexpr std::array<std::string_view, 2> kColumns{"grundy", "winning-moves"};
  SetQuestion question = read_set_question(request);
  question.options.outcome_only =
      request.arguments.has("outcome-only") || (question.grundy && !filters_on_length(question.options));
  for (const std::size_t column : read_names(request.arguments, "with", kColumns))
    (column == 0 ? question.shows_grundy : question.shows_winning_moves) = true;
  return question;
}

/// A plan covers the solve, and a list can take far longer to write. Any filter but that on the outcome is
/// guessed to keep a tenth.
double seconds_to_write(const SetQuestion& question, double solved_positions) {
  const PositionSet& set = question.set;
  const auto shape = set.shape();
  const double positions = shape ? count_positions_below(*shape) : solved_positions;
  const double numbers = shape ? static_cast<double>(shape->cells()) / static_cast<double>(shape->cols() + 1)
                               : std::sqrt(set.cells) * 2.5;
  const double share_of_losses = shape ? p_share(*shape) : 0.05;
  const bool is_filtered = filters_on_length(question.options) || question.grundy || question.winning_moves ||
                           question.shapes.pattern || question.shapes.symmetric;
  const double lines =
      positions * (admits_wins(question.options) ? 1 : share_of_losses) * (is_filtered ? 0.1 : 1);
  return lines *
         (set.is_solid() ? cost::listing::kSolid : cost::listing::kLine + (numbers * cost::listing::kNumber));
}

void run_list(Request& request) {
  const SetQuestion question = read_list_question(request);
  const ListOptions& options = question.options;
  const Format& format = request.format();
  if (options.outcome_only && format.name == "haskell")
    throw InputError(
        worded("{--format haskell} shows lengths, which {--outcome-only} and {--grundy} leave out"));
  if (question.set.is_solid() && (format.face == Format::Face::kOwn || knows_anything(request.style)))
    throw InputError(worded("{--known}, {--format haskell} and {--format oeis} are for a box of two sides"));
  if (format.face == Format::Face::kOwn && request.arguments.has("with"))
    throw InputError(
        worded("{--format haskell} and {--format oeis} have no place for the columns of {--with}"));
  const ListOutput output = list_output(question, format, request.style, request.out);
  const Planned<void> list = plan_list(request.solver, question, output.write, request.budget);
  if (request.is_dry_run()) {
    const double seconds =
        seconds_to_write(question.prepared(request.budget), total_of(list.plans).positions);
    request.reply_with_plans(list.plans + Plans{extra_work("writing", seconds)});
    return;
  }
  const bool has_no_place_for_known = format.face == Format::Face::kText || format.face == Format::Face::kOwn;
  if (has_no_place_for_known && !request.style.known.empty() && !options.outcome_only)
    request.note(known_sentence(request.style));
  list.run();
  output.finish();
}

}  // namespace

Command list_command() {
  const Parameter with{.name = "with",
                       .value = "COLUMNS",
                       .help = "Add grundy, winning-moves (their number), or both",
                       .form = Parameter::Form::kRepeatable,
                       .keyword = "with_"};
  return {.name = "list",
          .summary = "The positions of a set, in lexicographic order",
          .examples = {"chomp list 3x8 --outcome P",
                       "chomp list 9x9 --known families --length 4 --up-to-transpose",
                       "chomp list 5x5 --known families --skip-length 1 --format haskell",
                       "chomp list --cells 12 --outcome P", "chomp list 3x40 --pattern a+4,a,5 --outcome P",
                       "chomp list 8,8,2^6 --symmetric --with grundy,winning-moves"},
          .parameters = Parameters{set_parameter(), cells_parameter(), known_parameter(),
                                   outcome_only_parameter(), with} +
                        filter_parameters() + format_parameter({"haskell", "oeis"}) + solving_parameters(),
          .run = run_list};
}

}  // namespace chomp
