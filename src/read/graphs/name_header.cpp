// What stands above lines of names: a header, or counts.
#include "read/graphs/names.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "read/text.hpp"

namespace chomp {
namespace {

using Names = std::set<std::string_view>;

/// Those of the rows that hold more than one name, without what may be weights.
Names paired_names(std::span<const NameRow> rows) {
  Names paired;
  for (const auto& [line, form, names] : rows) {
    for (std::size_t index = 0; names.size() > 1 && index < names.size(); ++index) {
      const bool may_be_extra =
          form == NameRow::Form::kOpen && (is_number(names[index]) || is_attribute(names[index]));
      if (index < 2 || !may_be_extra) paired.insert(names[index]);
    }
  }
  return paired;
}

/// The number of points, if the first row can be that: "4", or "4 3" above three rows.
std::optional<std::size_t> count_of_points(const NameRows& rows) {
  const auto& [line, form, names] = rows.front();
  if (form != NameRow::Form::kOpen || names.size() > 2 || !is_digits(names[0]) || names[0].size() > 8)
    return std::nullopt;
  const std::size_t count = std::stoul(names[0]);
  const std::size_t named = paired_names(std::span(rows).subspan(1)).size();
  const bool fits = names.size() == 1 ? named > 0 : names[1] == std::to_string(rows.size() - 1);
  return fits && count > 0 && named <= count ? std::optional(count) : std::nullopt;
}

void refuse_doubtful_first_row(const NameRows& rows) {
  const auto& [line, form, names] = rows.front();
  const bool is_lone = names.size() == 1;
  const Names below = paired_names(std::span(rows).subspan(1));
  const Names own = is_lone ? Names{names[0]} : paired_names(std::span(rows).first(1));
  const bool is_used = std::ranges::any_of(own, [&](std::string_view name) { return below.contains(name); });
  // A count that is also the last of the points gives the same game in both readings.
  if (const auto count = count_of_points(rows); count && !(is_lone && is_used && count == below.size()))
    refuse_line(
        *line,
        worded(
            "may count what follows, or hold names; say {--header} for counts, or {--no-header} for names"));
  if (rows.size() == 1 || (is_lone ? below.empty() : form == NameRow::Form::kPair)) return;
  const bool is_pair_of_numbers =
      !is_lone && std::ranges::all_of(own, is_number) && is_number(rows[1].names[0]);
  if ((!is_used && !is_pair_of_numbers) || columns_named_in(names))
    refuse_line(*line, worded("may be a header or a title, or hold names; say {--header} or {--no-header}, "
                              "or put '# ' before a title"));
}

bool may_be_several(const std::string& name, const NameRow& row, const Names& paired) {
  const auto is_paired = [&](std::string_view one) { return paired.contains(one); };
  const Pieces items = split_items(name);
  const bool is_lone = !is_paired(name) && row.names.size() == 1;
  const bool may_be_names = items.size() > 1 && (is_lone || row.form != NameRow::Form::kOpen) &&
                            (paired.empty() || std::ranges::any_of(items, is_paired));
  return may_be_names || (name.starts_with(';') && row.line->text.starts_with(name)) ||
         (is_lone && (is_dashed(name) || has_sign(name) || (contains(name, ',') && contains(name, '('))));
}

/// Of the names that have no quotes. `marks_are_names` says that one in a pair may start with #.
void refuse_doubtful_names(const NameRows& rows, bool marks_are_names, const PosetOptions& options) {
  const Names paired = paired_names(rows);
  for (const NameRow& row : rows) {
    const Line* line = row.line;
    for (const std::string& name : row.names) {
      if (contains(line->text, '"' + name + '"')) continue;
      const bool is_marked = name.starts_with('#') && !starts_spreadsheet_error(name);
      if (contains(" " + name + " ", " # ") || (is_marked && !(marks_are_names && paired.contains(name))))
        refuse_line(*line,
                    "may hold a comment, or a name with #; give a comment its own line after '# ', and put a "
                    "name in quotes or under a header");
      if (options.read_as != ReadAs::kUnsaid) continue;
      if (name == "NA" || name == "NaN" || name == "nan" || name == "NULL")
        refuse_line(*line,
                    worded("has a missing value where a name is due; {--read-as edges} takes it for a name"));
      if (may_be_several(name, row, paired))
        refuse_line(*line, worded("may hold one name, or several in another form than other lines have; put "
                                  "one name in quotes, or say {--read-as edges}"));
    }
  }
}

Cells cells_of(const Line& line, char delimiter) {
  return delimiter == ' ' ? names_in(split_items(line.text))
                          : split_cells(line.text, delimiter).value_or(Cells{""});
}

/// Leaves the two ends in each row.
void keep_ends(const Cells& header, NameRows& rows) {
  const std::size_t index =
      header.size() > 2 && contains("||id|index|no|edge|", "|" + lowercase(header[0]) + "|") ? 1 : 0;
  const auto [first, second] = columns_named_in(header).value_or(std::pair(index, index + 1));
  for (auto& [line, form, names] : rows) {
    if (names.size() > header.size() && !is_attribute(names.back()))
      refuse_line(*line, "has more cells than the header; a name that holds the separator needs quotes");
    const bool has_more = names.size() > std::max(first, second) + 1;
    names.resize(std::max(first, second) + 1);
    names = {names[first], names[second]};
    std::erase(names, "");
    if (names.size() < (has_more ? 2 : 1)) refuse_line(*line, "has other cells, but no pair of names");
  }
}

}  // namespace

std::optional<std::pair<std::size_t, std::size_t>> columns_named_in(const Cells& names) {
  constexpr auto kEnds = std::to_array<std::pair<std::string_view, std::string_view>>({{"source", "target"},
                                                                                       {"src", "dst"},
                                                                                       {"from", "to"},
                                                                                       {"parent", "child"},
                                                                                       {"lower", "upper"},
                                                                                       {"node1", "node2"}});
  const auto column_of = [&](std::string_view name) {
    return static_cast<std::size_t>(std::ranges::find(names, name, lowercase) - names.begin());
  };
  for (const auto& [first, second] : kEnds) {
    if (std::max(column_of(first), column_of(second)) < names.size())
      return {{column_of(first), column_of(second)}};
  }
  return std::nullopt;
}

bool starts_with_header(Lines lines) {
  const char delimiter = delimiter_in(lines.front().text);
  const Cells names = cells_of(lines.front(), delimiter);
  const auto columns = columns_named_in(names);
  // "From Paris to Rome" is a title.
  if (!columns || (delimiter == ' ' && columns->first + columns->second > 1)) return false;
  return std::ranges::none_of(lines, [&](const Line& line) {
    const Cells own = cells_of(line, delimiter);
    return own != names && (std::ranges::count(own, names[columns->first]) > 0 ||
                            std::ranges::count(own, names[columns->second]) > 0);
  });
}

ReadPoset read_names(Lines lines, char delimiter, const PosetOptions& options, const Budget& budget) {
  const bool has_header = options.has_header.value_or(starts_with_header(lines));
  if (has_header && delimiter == ' ') delimiter = delimiter_in(lines[0].text);
  NameRows rows = rows_of_lines(lines.subspan(has_header ? 1 : 0), delimiter, options);
  std::optional<std::size_t> count;
  bool has_columns = false;
  if (has_header) {
    const Cells header = cells_of(lines[0], delimiter);
    const bool is_known = columns_named_in(header).has_value();
    rows.insert(rows.begin(), {lines.data(), NameRow::Form::kOpen, header});
    if (!is_known) refuse_matrix(rows, options);
    count = count_of_points(rows);
    std::erase_if(rows, [&](const NameRow& row) {
      return row.line == lines.data() || (is_known && row.names == header);
    });
    // Otherwise it was a title.
    has_columns = !count && header.size() > 1 &&
                  (delimiter != ' ' ||
                   (delimiter_in(lines.back().text) == ' ' &&
                    std::ranges::count(rows, NameRow::Form::kOpen, &NameRow::form) == std::ssize(rows)));
    if (has_columns && options.structure != Structure::kComplex && options.read_as != ReadAs::kAdjacency)
      keep_ends(header, rows);
  }
  if (!has_header) refuse_matrix(rows, options);
  refuse_doubtful_names(rows, has_header || options.has_header, options);
  if (!rows.empty() && options.has_header != false && !count && !has_columns) refuse_doubtful_first_row(rows);
  return poset_of_rows(std::move(rows), count, options, budget);
}

}  // namespace chomp
