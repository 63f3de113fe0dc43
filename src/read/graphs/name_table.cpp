// From rows of names to a poset.
#include "read/graphs/names.hpp"

#include <algorithm>
#include <set>

#include "read/text.hpp"

namespace chomp {
namespace {

using Form = NameRow::Form;

bool is_wide(const NameRow& row) { return row.form == Form::kOpen && row.names.size() > 2; }

/// Whether rows of three names or more are adjacency lists, and not pairs with weights.
bool are_neighbours(const NameRows& rows, const PosetOptions& options) {
  const auto wide = std::ranges::find_if(rows, is_wide);
  if (options.read_as != ReadAs::kUnsaid || wide == rows.end()) return options.read_as == ReadAs::kAdjacency;
  const bool may_have_weights = std::ranges::all_of(rows, [](const NameRow& row) {
    return row.names.size() == 1 || (row.names.size() == 3 && is_number(row.names[2]));
  });
  const bool are_whole_numbers = std::ranges::all_of(rows, [](const NameRow& row) {
    return !is_wide(row) || (is_digits(row.names[2]) && (is_digits(row.names[0]) || is_digits(row.names[1])));
  });
  if (may_have_weights == is_adjacency_list(rows) || (may_have_weights && are_whole_numbers))
    refuse_line(*wide->line,
                worded("has more than two names; say {--read-as edges} for a pair with a weight or "
                       "attributes, {--read-as adjacency} for a name and its neighbours, or {--complex} for "
                       "a facet; a name with spaces needs quotes, and a title '# ' before it"));
  return !may_have_weights;
}

/// "Bee" and "bee.", or 2 and 2.0, may be one name or two.
void refuse_near_twins(const NameRows& rows) {
  std::map<std::string, std::string> first_alike;
  for (const NameRow& row : rows) {
    for (const std::string& name : row.names) {
      const bool has_tail = name.ends_with(".0") || name.ends_with('.');
      const std::string key = folded(has_tail ? name.substr(0, name.rfind('.')) : name);
      const std::string& first = first_alike.try_emplace(key, composed(name)).first->second;
      if (first != composed(name) && (code_points(key).size() > 1 || is_digits(key)))
        refuse_line(
            *row.line,
            "has " + quote(name) + ", which may be " + quote(first) +
                worded(" or another name; spell them alike, or to keep them apart say {--read-as edges}"));
    }
  }
}

std::size_t point_named(const std::string& name, Structure structure, PosetBuilder& builder) {
  const auto is_control = [](char c) { return is_ascii(c) && c < ' ' && c != '\t' && c != '\n'; };
  if (name.empty()) throw InputError("it has an empty name");
  if (starts_spreadsheet_error(name)) throw InputError("it holds a spreadsheet's error");
  if (std::ranges::any_of(name, is_control)) throw InputError("it holds a control character");
  if (is_attribute(name) && (name != "{}" || structure != Structure::kPoset))
    throw InputError("it has attributes where a name is due");
  return builder.point(name);
}

void drop_attributes(NameRow& row) {
  if (is_wide(row) && is_attribute(row.names.back())) row.names.pop_back();
}

}  // namespace

bool is_adjacency_list(const NameRows& rows) {
  std::set<std::string_view> heads;
  std::set<std::string_view> all;
  for (const NameRow& row : rows) {
    heads.insert(row.names.front());
    all.insert(row.names.begin(), row.names.end());
  }
  return heads.size() == rows.size() && all.size() == rows.size();
}

void refuse_matrix(const NameRows& rows, const PosetOptions& options) {
  const auto is_bits = [](const std::string& cell) { return !cell.empty() && trimmed(cell, "01.").empty(); };
  // The rows and the columns may have names.
  const auto is_of_matrix = [&](const NameRow& row) {
    const Cells& cells = row.names;
    if (cells.size() == 1) return rows.front().names.size() == 1 && is_bits(cells[0]);
    return is_wide(row) && cells.size() + 1 >= rows.size() &&
           std::all_of(cells.begin() + 1, cells.end(), is_bits);
  };
  if (options.read_as == ReadAs::kUnsaid && rows.size() > 1 &&
      std::all_of(rows.begin() + 1, rows.end(), is_of_matrix))
    throw InputError(
        worded("it looks like an adjacency matrix, which is not read; give the edges or graph6, or if these "
               "are names, say {--read-as edges}"));
}

ReadPoset poset_of_rows(NameRows rows, std::optional<std::size_t> count, const PosetOptions& options,
                        const Budget& budget) {
  if (rows.empty() && !count) throw InputError("it names no element");
  const bool is_complex = options.structure == Structure::kComplex;
  std::ranges::for_each(rows, drop_attributes);
  const bool are_lists = is_complex || are_neighbours(rows, options);
  for (NameRow& row : rows) {
    if (row.form == Form::kOpen && are_lists) row.form = Form::kNeighbours;
    if (is_wide(row)) row.names.resize(2);
  }
  if (options.read_as == ReadAs::kUnsaid) refuse_near_twins(rows);
  PosetBuilder builder(options);
  for (const auto& [line, form, names] : rows) {
    budget.check();
    const Link link = form == Form::kNeighbours ? Link::kNeighbour : Link::kListed;
    try {
      std::vector<std::size_t> points;
      for (const std::string& name : names) points.push_back(point_named(name, options.structure, builder));
      if (is_complex) builder.face(points);
      for (std::size_t index = 1; !is_complex && index < points.size(); ++index)
        builder.link(points[0], points[index], link);
    } catch (const InputError& error) {
      refuse_line(*line, "is refused: " + error.message());
    }
  }
  if (count) builder.count_points(*count);
  return std::move(builder).finish(budget);
}

}  // namespace chomp
