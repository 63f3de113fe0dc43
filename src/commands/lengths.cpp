#include "commands/all.hpp"
#include "commands/questions.hpp"
#include "questions/census/census.hpp"
#include "write/census.hpp"

namespace chomp {
namespace {

void run_lengths(Request& request) {
  const PositionSet set = read_set(request);
  const bool is_sequence = request.format().name == "oeis";
  if (is_sequence && !set.sides.empty())
    throw InputError(worded("{--format oeis} writes a sequence, which 'lengths' has with {--cells} alone"));
  const SharedKnown known = read_known(request);
  if (set.sides.size() > 2 && knows_anything(request.style))
    throw InputError(worded("{--known} is for a box of two sides"));
  const Planned<Census> work = plan_census(request.solver, set, known, request.budget);
  const auto census = request.solve(work);
  if (!census) return;
  if (request.budget.table() && !set.sides.empty() && total_of(work.plans).method != "table")
    request.note("the table cannot give these lengths sooner than a solve, so the box was solved afresh");
  if (!is_sequence) {
    request.reply(census_reply(set, *census, request.style));
    return;
  }
  request.out.print("# The longest game of Chomp on n cells. {}\n", known_sentence(request.style));
  for (int cells = 0; const Census::Group& group : census->longest_by_cells)
    request.out.print("{} {}\n", ++cells, group.length);
}

}  // namespace

Command lengths_command() {
  return {.name = "lengths",
          .summary = "The longest games in a set, and the length of every rectangle",
          .examples = {"chomp lengths 13x13 --known families", "chomp lengths 6x20 --format json",
                       "chomp lengths 3x3x3", "chomp lengths 12,12,2^10", "chomp lengths --cells 40"},
          .parameters =
              Parameters{set_parameter(), cells_parameter(), known_parameter(), format_parameter({"oeis"})} +
              solving_parameters(),
          .run = run_lengths};
}

}  // namespace chomp
