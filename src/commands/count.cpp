#include <array>
#include <cstdint>
#include <numeric>
#include <string_view>
#include <vector>

#include "commands/all.hpp"
#include "commands/set_filters.hpp"
#include "questions/sets/set_count.hpp"
#include "rules/known_losses.hpp"
#include "write/counts.hpp"

namespace chomp {
namespace {

std::vector<GroupKey> read_keys(const Arguments& arguments) {
  constexpr std::array<std::string_view, kGroupKeys> kNames{"cells",  "rows",   "cols",
                                                            "length", "grundy", "winning-moves"};
  std::vector<GroupKey> keys;
  for (const std::size_t key : read_names(arguments, "by", kNames))
    keys.push_back(static_cast<GroupKey>(key));
  return keys.empty() ? std::vector{GroupKey::kCells} : keys;
}

std::vector<std::uint64_t> known_by_cells(const Known& known, int cells) {
  std::vector<std::uint64_t> counts(static_cast<std::size_t>(cells));
  for (const Rows& rows : known_within_cells(known, cells))
    ++counts[static_cast<std::size_t>(std::reduce(rows.begin(), rows.end()) - 1)];
  return counts;
}

void run_count(Request& request) {
  const SetQuestion question = read_set_question(request);
  const std::vector<GroupKey> keys = read_keys(request.arguments);
  const bool is_filtered = has_filters(request.arguments);
  const bool is_plain = keys == std::vector{GroupKey::kCells} && !is_filtered;
  const bool is_sequence = request.format().name == "oeis";
  if (is_sequence && !is_plain)
    throw InputError(worded(
        "{--format oeis} writes the P-positions by cells, with no filter; '{chomp sequence}' writes others"));
  const auto groups = request.solve(plan_count(request.solver, question, keys, request.budget));
  if (!groups) return;
  if (is_sequence) {
    for (const CountedGroup& group : *groups)
      request.out.print("{} {}\n", group.values.front(), group.p_positions);
    return;
  }
  ShownCounts shown{.set = question.set,
                    .keys = keys,
                    .groups = *groups,
                    .style = request.style,
                    .is_filtered = is_filtered};
  if (is_plain && question.set.sides.empty() && !request.style.known.empty())
    shown.known_counts = known_by_cells(question.options.known, question.set.cells);
  request.reply(shown.reply());
}

}  // namespace

Command count_command() {
  const Parameter by{.name = "by",
                     .value = "KEYS",
                     .help = "Some of cells, rows, cols, length, grundy, winning-moves (default: cells)",
                     .form = Parameter::Form::kRepeatable};
  return {.name = "count",
          .summary = "How many positions of a set there are, and how many are P, in groups",
          .examples = {"chomp count --cells 30", "chomp count 10x10 --by winning-moves",
                       "chomp count 12x12 --by rows --symmetric",
                       "chomp count --cells 20 --by cells,grundy --format csv"},
          .parameters = Parameters{set_parameter(), cells_parameter(), by, known_parameter()} +
                        filter_parameters() + format_parameter({"oeis"}) + solving_parameters(),
          .run = run_count};
}

}  // namespace chomp
