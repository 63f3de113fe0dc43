#include "write/counts.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

namespace chomp {
namespace {

constexpr std::array<std::string_view, kGroupKeys> kKeyFields{"cells",  "rows",   "cols",
                                                              "length", "grundy", "winning_moves"};

std::string_view field_of(GroupKey key) { return kKeyFields.at(static_cast<std::size_t>(key)); }

GroupCounts sum_of(const std::vector<CountedGroup>& groups) {
  GroupCounts sum;
  for (const CountedGroup& group : groups) {
    sum.positions += group.positions;
    sum.p_positions += group.p_positions;
  }
  return sum;
}

bool shows_known(const ShownCounts& shown) {
  return !shown.style.known.empty() && (!shown.known_counts.empty() || shown.is_filtered ||
                                        std::ranges::count(shown.keys, GroupKey::kLength) > 0);
}

void write_counts_text(Output& out, const ShownCounts& shown) {
  const GroupCounts sum = sum_of(shown.groups);
  out.write(counts_line(shown.set, sum.positions, sum.p_positions));
  if (shown.is_filtered) out.write("Only those that pass the filters are counted.\n");
  if (shows_known(shown)) out.print("{}\n", known_sentence(shown.style));
  if (shown.groups.empty()) return;
  std::vector<std::size_t> widths;
  out.put('\n');
  for (const GroupKey key : shown.keys) {
    const auto value_of = [&](const CountedGroup& group) { return group.values.at(widths.size()); };
    const std::string_view name = key == GroupKey::kWinningMoves ? "winning moves" : field_of(key);
    widths.push_back(
        std::max(name.size(), std::to_string(value_of(std::ranges::max(shown.groups, {}, value_of))).size()));
    out.print("{:>{}}  ", name, widths.back());
  }
  const std::size_t width = std::max<std::size_t>(
      count_text(std::ranges::max(shown.groups, {}, &CountedGroup::positions).positions).size(), 11);
  out.print("{:>{}}  {:>{}}{}\n", "positions", width, "P-positions", width,
            shown.known_counts.empty() ? "" : "  known");
  for (std::size_t index = 0; index < shown.groups.size(); ++index) {
    const CountedGroup& group = shown.groups[index];
    for (std::size_t place = 0; place < widths.size(); ++place)
      out.print("{:>{}}  ", group.values.at(place), widths[place]);
    out.print("{:>{}}  {:>{}}", count_text(group.positions), width, count_text(group.p_positions), width);
    if (!shown.known_counts.empty()) out.print("  {:>5}", shown.known_counts[index]);
    out.put('\n');
  }
}

void write_counts_fields(Tree& tree, const ShownCounts& shown) {
  const GroupCounts sum = sum_of(shown.groups);
  tree.field("positions", sum.positions).field("p_positions", sum.p_positions);
  if (shown.set.sides.empty() && shown.keys == std::vector{GroupKey::kCells} && !shown.is_filtered) {
    tree.list("counts", shown.groups, [&](const CountedGroup& group) { tree.add(group.p_positions); });
  }
  if (shows_known(shown)) tree.field("known", known_name(shown.style));
  if (!shown.known_counts.empty()) tree.field("known_counts", shown.known_counts);
  tree.objects("groups", shown.groups, [&](const CountedGroup& group) {
    for (std::size_t place = 0; const GroupKey key : shown.keys)
      tree.field(field_of(key), group.values.at(place++));
    tree.field("positions", group.positions).field("p_positions", group.p_positions);
  });
}

void write_counts_rows(RowWriter& rows, const ShownCounts& shown) {
  std::vector<std::string> cells;
  for (std::size_t index = 0; index < shown.groups.size(); ++index) {
    const CountedGroup& group = shown.groups[index];
    cells.clear();
    for (std::size_t place = 0; place < shown.keys.size(); ++place)
      cells.push_back(std::to_string(group.values.at(place)));
    cells.insert(cells.end(), {std::to_string(group.positions), std::to_string(group.p_positions)});
    if (!shown.known_counts.empty()) cells.push_back(std::to_string(shown.known_counts[index]));
    rows.write_row(Columns(cells.begin(), cells.end()));
  }
}

}  // namespace

Reply ShownCounts::reply() const {
  Columns columns;
  for (const GroupKey key : keys) columns.push_back(field_of(key));
  columns.insert(columns.end(), {"positions", "p_positions"});
  if (!known_counts.empty()) columns.emplace_back("known_positions");
  return {.text = [this](Output& out) { write_counts_text(out, *this); },
          .fields = [this](Tree& tree) { write_counts_fields(tree, *this); },
          .columns = columns,
          .rows = [this](RowWriter& rows) { write_counts_rows(rows, *this); }};
}

}  // namespace chomp
