// Lists, tuples and dictionaries, as Python, Sage and JSON print them: a list of pairs, perhaps after a list
// of the points; a dictionary of neighbours; or NetworkX's nodes and links. For a complex, a list of facets.
#include "read/graphs/names.hpp"

#include <algorithm>
#include <set>

#include "read/json_value.hpp"
#include "read/text.hpp"

namespace chomp {
namespace {

[[noreturn]] void refuse_value(std::string_view value, const Message& due) {
  throw InputError("it has " + quote(value) + " where " + due);
}

/// NumPy prints no commas.
Pieces items_of(std::string_view group) {
  if (!is_bracketed(group)) refuse_value(group, "a list is due");
  const std::string_view inside = group.substr(1, group.size() - 2);
  const bool has_commas = group[0] == '{' || split_at(inside, {","}).size() > 1;
  return split_items(inside, has_commas ? "," : " \t\n");
}

/// A group can be a name too, such as (0, 1). JSON may write é as \u00e9.
std::string name_of(std::string_view value) {
  if (const auto json = value.starts_with('"') ? JsonValue::parse(value) : std::nullopt) return json->text();
  if (split_items(value).size() != 1)
    refuse_value(value, "one name is due; put a comma between two, and one with spaces in quotes");
  std::string name = names_in({value})[0];
  if (!is_bracketed(value)) return name;
  // Its spacing is no part of it.
  for (const char* spacing : {"\n", " "}) replace_all(name, spacing, "");
  replace_all(name, ",", ", ");
  return name;
}

struct Dictionary {
  Cells keys;
  Pieces values;

  /// Empty for any other value.
  explicit Dictionary(std::string_view value) {
    for (const std::string_view entry : is_attribute(value) ? items_of(value) : Pieces()) {
      const Pieces halves = split_at(entry, {":"});
      if (halves.size() != 2) refuse_value(entry, "a key and a value are due");
      keys.push_back(name_of(halves[0]));
      values.push_back(halves[1]);
    }
  }
  /// Empty if there is none.
  std::string_view operator[](std::string_view key) const {
    const auto found = std::ranges::find(keys, key);
    return found == keys.end() ? "" : values[static_cast<std::size_t>(found - keys.begin())];
  }
};

Cells names_of_pair(std::string_view pair, Structure structure) {
  const Dictionary link(pair);
  if (const auto ends = columns_named_in(link.keys))
    return {name_of(link.values[ends->first]), name_of(link.values[ends->second])};
  Cells names;
  for (const std::string_view item : items_of(pair)) {
    // Attributes, or Sage's empty label, may follow the two ends.
    if (names.size() < 2 || !(is_attribute(item) || item == "None")) names.push_back(name_of(item));
  }
  if (structure == Structure::kComplex ? names.empty()
                                       : names.size() < 2 || (pair[0] == '[' && names[0].starts_with('(')))
    refuse_value(pair, worded("a pair is due; {--complex} reads facets"));
  return names;
}

/// The pairs name the points by their ids. Older programs give the places of nodes in their list instead.
void add_points(const Line& whole, const Pieces& points, NameRows& pairs) {
  NameRows rows;
  std::set<std::string> ids;
  for (const std::string_view point : points) {
    if (is_attribute(point) && Dictionary(point)["id"].empty())
      refuse_value(point, "a node with an 'id' is due");
    rows.push_back(
        {.line = &whole, .names = {name_of(is_attribute(point) ? Dictionary(point)["id"] : point)}});
    if (!ids.insert(rows.back().names[0]).second) refuse_value(point, "a new point is due");
  }
  const bool has_ids = std::ranges::all_of(
      pairs, [&](const NameRow& pair) { return ids.contains(pair.names[0]) && ids.contains(pair.names[1]); });
  for (NameRow& pair : pairs) {
    for (std::string& end : std::span(pair.names).first(has_ids ? 0 : 2)) {
      if (!is_digits(end) || end.size() > 8 || std::stoul(end) >= points.size() || !is_attribute(points[0]))
        refuse_value(end, "one of the points is due");
      end = rows[std::stoul(end)].names[0];
    }
  }
  pairs.insert(pairs.begin(), rows.begin(), rows.end());
}

NameRows rows_of_neighbours(const Line& whole, const Dictionary& lists) {
  NameRows rows;
  for (const std::string_view list : lists.values) {
    Cells& names =
        rows.emplace_back(NameRow{&whole, NameRow::Form::kNeighbours, {lists.keys[rows.size()]}}).names;
    // A neighbour may be a key, with the attributes of the edge. In a multigraph it has those of each edge.
    const Dictionary edges(list);
    if (columns_named_in(lists.keys) || columns_named_in(edges.keys))
      refuse_value(list, "a list of neighbours is due");
    for (std::size_t index = 0; index < edges.keys.size(); ++index) {
      const auto count = std::ranges::count_if(Dictionary(edges.values[index]).values, is_attribute);
      names.insert(names.end(), std::max<std::size_t>(static_cast<std::size_t>(count), 1), edges.keys[index]);
    }
    for (const std::string_view item : edges.keys.empty() ? items_of(list) : Pieces()) {
      names.push_back(name_of(item));
      if (is_bracketed(item) && lists[names.back()].empty()) refuse_value(item, "a neighbour's name is due");
    }
  }
  return rows;
}

}  // namespace

NameRows rows_of_literal(const Line& whole, const PosetOptions& options) {
  Pieces pairs = split_items(whole.text);
  std::string_view points;
  const Dictionary top(pairs.size() == 1 && options.structure != Structure::kComplex ? pairs[0] : "");
  if (std::ranges::any_of(top.values, is_bracketed)) {
    const std::string_view links = top["links"].empty() ? top["edges"] : top["links"];
    points = top["nodes"].empty() ? top["vertices"] : top["nodes"];
    if (links.empty() || (points.empty() && top.keys.size() > 1)) return rows_of_neighbours(whole, top);
    pairs = items_of(links);
  }
  if (top.keys.empty() && pairs.size() == 1 && std::ranges::all_of(items_of(pairs[0]), is_bracketed))
    pairs = items_of(pairs[0]);
  // Sage takes the points, and then pairs of them.
  if (top.keys.empty() && pairs.size() == 2 && pairs[1][0] == '[' &&
      std::ranges::all_of(items_of(pairs[1]), is_bracketed) && options.structure != Structure::kComplex) {
    points = pairs[0];
    pairs = items_of(pairs[1]);
  }
  NameRows rows;
  for (const std::string_view pair : pairs)
    rows.push_back({&whole, NameRow::Form::kOpen, names_of_pair(pair, options.structure)});
  refuse_matrix(rows, options);
  if (!points.empty()) add_points(whole, items_of(points), rows);
  return rows;
}

}  // namespace chomp
