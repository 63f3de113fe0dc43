#include "read/graphs/literal_rows.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "read/graphs/literal.hpp"
#include "read/graphs/name_chains.hpp"
#include "read/graphs/name_header.hpp"
#include "read/text.hpp"

namespace chomp {
namespace {

using Literals = std::span<const Literal>;

/// The ends of {"source": 1, "target": 2}, if it is such a dictionary.
std::optional<Cells> named_ends(const Literal& link) {
  Cells keys;
  for (std::size_t index = 0; link.is_dictionary && index < link.items.size(); index += 2)
    keys.push_back(link.items[index].text);
  const auto columns = columns_named_in(keys);
  if (!columns) return std::nullopt;
  return Cells{link.items[(2 * columns->first) + 1].name(), link.items[(2 * columns->second) + 1].name()};
}

/// Of a line whose brackets are all closed: whether it holds nothing but what can be pairs. Sets may be
/// names, and are pairs only if they have two members.
bool has_only_pairs(const Line& line) {
  Pieces groups = split_items(line.text);
  if (groups.size() == 3 && (is_attribute(groups.back()) || is_number(groups.back()))) groups.pop_back();
  return std::ranges::all_of(groups, [](std::string_view group) {
    if (!is_bracketed(group)) return contains(group, ")(") && group.starts_with('(');
    const bool is_set = group.starts_with('{') && !contains(group, ':');
    return !is_set || split_items(group.substr(1, group.size() - 2)).size() == 2;
  });
}

void add_pairs(Literals pairs, NameRows& rows) {
  for (const Literal& pair : pairs) {
    if (auto ends = named_ends(pair)) {
      rows.push_back({.line = pair.line, .names = std::move(*ends)});
      continue;
    }
    const auto is_name = [&](const Literal& item) { return !item.is_dictionary || item.items.empty(); };
    const auto is_extra = [](const Literal& item) { return !item.is_group() || item.is_dictionary; };
    const Literals items = pair.items;
    if (pair.is_dictionary || items.size() < 2 || !is_name(items[0]) || !is_name(items[1]) ||
        !std::ranges::all_of(items.subspan(2), is_extra) ||
        items.size() > (items.back().is_dictionary ? 4 : 3))
      refuse_line(*pair.line, "has " + quote(pair.name()) + " where a pair is due");
    if (pair.bracket == '[' && items[0].bracket == '(')
      refuse_line(*pair.line, "is one of several lists of pairs; give one, or several graphs in graph6");
    NameRow row{
        .line = pair.line, .form = NameRow::Form::kCells, .names = {items[0].name(), items[1].name()}};
    if (items.size() == 3 && !items[2].is_group() && items[2].text != "None")
      row.names.push_back(items[2].text);
    rows.push_back(std::move(row));
  }
}

void add_points(Literals points, NameRows& rows) {
  for (const Literal& point : points) {
    const Literal* id = point.member("id");
    if (id == nullptr && point.is_dictionary && !point.items.empty())
      refuse_line(*point.line, "has a node with no 'id'");
    rows.push_back({.line = point.line, .names = {(id != nullptr ? *id : point).name()}});
  }
}

void add_neighbours(const Literal& dictionary, NameRows& rows) {
  std::set<std::string> keys;
  for (std::size_t index = 0; index < dictionary.items.size(); index += 2)
    keys.insert(dictionary.items[index].name());
  for (std::size_t index = 0; index < dictionary.items.size(); index += 2) {
    const Literal& key = dictionary.items[index];
    const Literal& value = dictionary.items[index + 1];
    NameRow row{.line = key.line, .form = NameRow::Form::kNeighbours, .names = {key.name()}};
    if (!value.is_group())
      refuse_line(*key.line, "has " + quote(value.name()) + " where a list of neighbours is due");
    // A dictionary of dictionaries has each neighbour with its weight or attributes.
    for (std::size_t place = 0; place < value.items.size(); place += value.is_dictionary ? 2 : 1) {
      const Literal& neighbour = value.items[place];
      const bool has_list =
          value.is_dictionary && value.items[place + 1].is_group() && !value.items[place + 1].is_dictionary;
      if (has_list || (neighbour.is_group() && !keys.contains(neighbour.name())))
        refuse_line(*neighbour.line, "has " + quote(neighbour.name()) + " where a neighbour's name is due");
      row.names.push_back(neighbour.name());
    }
    rows.push_back(std::move(row));
  }
}

void add_dictionary(const Literal& dictionary, NameRows& rows) {
  const auto member = [&](std::initializer_list<std::string_view> keys) -> const Literal* {
    for (const std::string_view key : keys) {
      if (const Literal* found = dictionary.member(key)) return found;
    }
    return nullptr;
  };
  const Literal* pairs = member({"links", "edges", "relations", "covers"});
  if (pairs == nullptr || pairs->is_dictionary || !pairs->is_group()) {
    add_neighbours(dictionary, rows);
    return;
  }
  if (const Literal* points = member({"nodes", "vertices", "elements"})) add_points(points->items, rows);
  add_pairs(pairs->items, rows);
}

/// Sage takes ([1, 2, 3], [[1, 2]]): the points, and then pairs of them.
bool are_points_and_pairs(Literals values) {
  if (values.size() != 2 || !values[0].is_group() || !values[1].is_group()) return false;
  std::set<std::string> points;
  for (const Literal& point : values[0].items) points.insert(point.name());
  return std::ranges::all_of(values[1].items, [&](const Literal& pair) {
    return pair.items.size() >= 2 && points.contains(pair.items[0].name());
  });
}

}  // namespace

bool starts_literal(std::string_view line) {
  constexpr auto kCalls = std::to_array<std::string_view>({"Graph", "Poset", "View", "array", "_from"});
  constexpr auto kLabels =
      std::to_array<std::string_view>({"nodes:", "vertices:", "elements:", "edges:", "relations:"});
  line = trimmed(line);
  const std::size_t bracket = line.find_first_of(kOpeningBrackets);
  if (bracket == kNowhere) return false;
  std::string_view before = line.substr(0, bracket);
  if (std::ranges::count(kLabels, lowercase(trimmed(before))) > 0) return true;
  if (before.find_first_of("<>,") != kNowhere) return false;
  before = trimmed(before.substr(before.find('=') + 1), before.find('=') == kNowhere ? "" : " ");
  const auto is_called = [&](std::string_view call) { return before.ends_with(call); };
  return before.empty() || (!contains(before, ' ') && std::ranges::any_of(kCalls, is_called));
}

bool are_literals(Lines lines, const PosetOptions& options) {
  const auto has_sign = [&](const Line& line) {
    return find_sign(line.text, signs_of(options.structure)).has_value();
  };
  const std::string_view first = trimmed(lines.front().text);
  if (!contains(kOpeningBrackets, first.front()) ||
      !std::ranges::all_of(lines, [](const Line& line) { return is_balanced(line.text); }))
    return std::ranges::none_of(lines, has_sign);
  if (lines.size() == 1 && is_bracketed(first))
    return first.find_first_of("([{,:", 1) != kNowhere || has_only_pairs(lines.front());
  return std::ranges::all_of(lines, has_only_pairs) && !takes_pairs_as_names(lines, is_bracketed, options);
}

NameRows rows_of_literals(Lines lines) {
  const std::vector<Literal> all = parse_literals(lines);
  Literals values = all;
  NameRows rows;
  if (values.size() == 1 && values[0].is_dictionary &&
      std::ranges::any_of(values[0].items, &Literal::is_group)) {
    add_dictionary(values[0], rows);
    return rows;
  }
  if (values.size() == 1 && !values[0].is_dictionary &&
      std::ranges::all_of(values[0].items, &Literal::is_group))
    values = values[0].items;
  if (are_points_and_pairs(values)) {
    add_points(values[0].items, rows);
    values = values[1].items;
  }
  add_pairs(values, rows);
  return rows;
}

}  // namespace chomp
