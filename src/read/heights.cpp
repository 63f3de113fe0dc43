#include "read/heights.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "chomp/error.hpp"
#include "read/game_notation.hpp"
#include "read/json_value.hpp"
#include "read/pieces.hpp"
#include "read/text.hpp"
#include "rules/geometry.hpp"

namespace chomp {
namespace {

using Heights = std::map<Cell, std::int64_t>;

std::string place_of(const Cell& base) { return in_brief(fmt::format("({})", fmt::join(base, ","))); }

void add_height(std::string_view text, const Cell& base, Heights& heights) {
  const std::string place = "the height at " + place_of(base);
  if (!heights.empty() && heights.begin()->first.size() != base.size())
    throw InputError(place + " lies at another depth than the first");
  heights[base] = parse_length(with_plain_omega(text), place);
}

void read_nested(const JsonValue& value, Cell& base, Heights& heights) {
  const auto items = value.items();
  if (!items) {
    add_height(value.text(), base, heights);
    return;
  }
  if (base.size() + 1 >= kMaxAxes) throw LimitError(fmt::format("a box may have {} sides", kMaxAxes));
  base.push_back(0);
  for (const JsonValue& inner : *items) {
    ++base.back();
    read_nested(inner, base, heights);
  }
  base.pop_back();
}

void read_rows_of_heights(std::string_view text, Heights& heights) {
  Cell base{0, 0};
  for (const std::string_view row :
       text.starts_with('(') ? split_items(without_brackets(text), "/|") : split_items(text, "/\n")) {
    base = {base[0] + 1, 0};
    // A spreadsheet leaves the cell of an eaten stack empty.
    const std::string_view separator = row.substr(std::min(row.find_first_of(",;|"), row.size()), 1);
    for (const std::string_view cell :
         separator.empty() ? split_items(row) : split_at(trimmed(row, "|"), {separator})) {
      ++base[1];
      add_height(trimmed(cell, ".\"").empty() ? "0" : cell, base, heights);
    }
  }
}

Solid solid_under(Heights heights, const Budget& budget) {
  std::erase_if(heights, [](const auto& entry) { return entry.second == 0; });
  if (heights.empty()) throw InputError("there is no board: no height is above 0");
  const auto height_at = [&](const Cell& base) {
    const auto found = heights.find(base);
    return found == heights.end() ? 0 : found->second;
  };
  std::vector<Cell> corners;
  for (const auto& [base, height] : heights) {
    for (std::size_t axis = 0; axis < base.size(); ++axis) {
      Cell neighbour = base;
      if (--neighbour[axis] > 0 && height_at(neighbour) < height) {
        throw InputError(
            fmt::format("the height at {} passes that at {}; heights never rise away from the poison, which "
                        "comes first",
                        place_of(base), place_of(neighbour)));
      }
      neighbour[axis] += 2;
      const std::int64_t next = height_at(neighbour);
      if (next >= height) continue;  // A rise is refused in its turn.
      neighbour.push_back(next + 1);
      corners.push_back(std::move(neighbour));
    }
  }
  Cell sides(heights.begin()->first.size(), kMaxCols);
  sides.push_back(heights.begin()->second);
  return solid_within_budget(std::move(sides), std::move(corners), budget);
}

}  // namespace

Solid parse_heights(std::string_view text, const Budget& budget) {
  constexpr double kTimesParsing = 8;  // Each height is kept in a map, and gives a corner for each axis.
  const Estimate parsing = cost_of_parsing(text);
  budget.require("the heights", {.memory_bytes = kTimesParsing * parsing.memory_bytes,
                                 .seconds = kTimesParsing * parsing.seconds});
  Heights heights;
  if (text = trimmed(text); text.starts_with('[')) {
    const auto nested = JsonValue::parse(text);
    if (!nested) throw InputError(quote(text) + " is not valid JSON");
    Cell path;
    read_nested(*nested, path, heights);
  } else {
    read_rows_of_heights(text, heights);
  }
  return solid_under(std::move(heights), budget);
}

}  // namespace chomp
