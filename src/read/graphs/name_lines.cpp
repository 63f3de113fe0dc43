// Lines of names: "a < b < c", "u-v, v-w", "u: v w", "u v 0.5" and the rows of a table.
#include "read/graphs/names.hpp"

#include <algorithm>

#include "read/text.hpp"

namespace chomp {
namespace {

using enum NameRow::Form;

Pieces split_at_signs(std::string_view text) {
  return split_at(text, {"<->", "<=", ">=", "->", "--", "<", ">", "≤", "≥", "→", "↔", "—", " - ", " – "});
}

Pieces split_at_dashes(std::string_view text) { return split_at(text, {"-", "–"}); }

std::string_view unpadded(const Line& line) {
  return std::string_view(line.text).substr(0, line.text.find_last_not_of(" \t,;") + 1);
}

void add_chain(const Line& line, const Pieces& pieces, Structure structure, NameRows& rows) {
  const Cells names = names_in(pieces);
  for (std::size_t index = 1; index < names.size(); ++index) {
    const std::string_view low = pieces[index - 1];
    const std::string_view high = pieces[index];
    if (low.empty() || high.empty() || contains("<>=-", low.back()) ||
        (contains("<>=-", high[0]) && !is_number(high)))
      refuse_line(line, "has an unknown sign, or one with no name beside it");
    const std::string_view between(low.end(), high.begin());
    const std::string sign(trimmed(between));
    if (between == sign && split_items(low).size() + split_items(high).size() > 2)
      refuse_line(line,
                  "has a name with a space or a sign in it, or lacks a comma; such a name needs quotes here");
    if (structure == Structure::kPoset && contains(" - – — -- <-> ↔ ", " " + sign + " "))
      refuse_line(line, "has no direction; write a relation as a < b, and a name with a dash in quotes");
    if ((sign == "<" || sign == ">") && low == high)
      refuse_line(line, "is a cycle, so the relations are no partial order");
    rows.push_back({&line, kPair, {names[index - 1], names[index]}});
    if (sign.starts_with('>') || sign == "≥") std::ranges::reverse(rows.back().names);
  }
  if (names.size() == 1)
    refuse_line(line, "has a name with no sign; put a name with spaces in quotes, and '# ' before a title");
}

/// Whether each item of each line is a pair such as u-v. A name may stand alone.
bool are_dashed_pairs(Lines lines, const PosetOptions& options) {
  const Line* doubtful = nullptr;
  for (const Line& line : lines) {
    const Pieces items = split_items(line.text);
    const bool are_two =
        items.size() == 2 && is_dashed(items[0]) && (is_dashed(items[1]) || is_number(items[1]));
    if (items.size() > 1 && !are_two && !std::ranges::all_of(items, is_dashed)) return false;
    const bool is_path = are_two && contains(line.text, ", ") &&
                         split_at_dashes(items[0]).back() == split_at_dashes(items[1])[0];
    if (are_two && !is_path && doubtful == nullptr) doubtful = &line;
  }
  if (doubtful != nullptr) return are_said_to_be_pairs(*doubtful, options);
  return std::ranges::any_of(lines, is_dashed, &Line::text);
}

/// "u: v w" as the name and the rest. Any other line is one piece.
Pieces split_at_colon(const Line& line) {
  const std::string_view text = unpadded(line);
  return text.ends_with(':') ? Pieces{trimmed(text.substr(0, text.size() - 1)), ""}
                             : split_at(text, {": ", ":\t"});
}

NameRow row_of_neighbours(const Line& line, char delimiter) {
  const Pieces halves = split_at_colon(line);
  if (halves.size() != 2 || delimiter_in(halves[0]) != ' ')
    refuse_line(line, "is not a name, a colon and its neighbours, as another line is");
  const bool is_list = is_bracketed(halves[1]) && halves[1][0] != '(';
  Pieces names = is_list ? split_items(halves[1].substr(1, halves[1].size() - 2), ",")
                         : split_items(halves[1], contains(",;", delimiter) ? ",;" : " \t");
  names.insert(names.begin(), halves[0]);
  return {&line, kNeighbours, names_in(names)};
}

/// With no header, brackets hold a cell together as quotes do, since NetworkX writes no quotes.
NameRow row_of_cells(const Line& line, char delimiter, bool is_stated) {
  if (delimiter == ' ') return {&line, kOpen, names_in(split_items(unpadded(line), " \t"))};
  if (is_stated || delimiter == '|') {
    auto cells = split_cells(line.text, delimiter);
    if (!cells) refuse_line(line, "has a quote that is not closed");
    return {&line, kOpen, std::move(*cells)};
  }
  const Pieces cells = split_at(unpadded(line), {{&delimiter, 1}});
  for (std::size_t index = 0; index < cells.size(); ++index) {
    if (delimiter_in(cells[index]) != ' ' && (index < 2 || !is_number(cells[index])))
      refuse_line(line,
                  "mixes separators; a header, or a first line such as sep=; says which one parts the cells");
  }
  return {&line, kOpen, names_in(cells)};
}

}  // namespace

bool has_sign(std::string_view text) { return split_at_signs(text).size() > 1; }

bool is_dashed(std::string_view piece) {
  const Pieces ends = split_at_dashes(piece);
  return ends.size() > 1 && std::ranges::count(ends, "") == 0 && !is_number(piece);
}

bool is_number(std::string_view piece) {
  std::string text = lowercase(piece.substr(piece.find_first_of("+-") == 0 ? 1 : 0));
  for (const char* power : {"e-", "e+"}) replace_all(text, power, "");
  return is_digits(trimmed(text, ".,").substr(0, 1)) && trimmed(text, "0123456789.,").empty();
}

bool is_attribute(std::string_view piece) {
  return piece == "{}" || (piece.starts_with('{') && piece.ends_with('}') && contains(piece, ':'));
}

Cells names_in(const Pieces& pieces) {
  Cells names;
  for (const std::string_view piece : pieces) {
    const bool is_quoted =
        piece.size() > 1 && contains("\"'", piece.front()) && piece.back() == piece.front();
    replace_all(names.emplace_back(is_quoted ? trimmed(piece.substr(1, piece.size() - 2)) : piece), "\"\"",
                "\"");
  }
  return names;
}

char delimiter_in(std::string_view text) {
  text = trimmed(text, " \t,;");
  if (text.starts_with('|') && text.ends_with('|')) return '|';
  for (const std::string_view delimiter : {"\t", ";", ",", " | "}) {
    if (split_at(text, {delimiter}).size() > 1) return trimmed(delimiter, " ").front();
  }
  return ' ';
}

bool are_said_to_be_pairs(const Line& line, const PosetOptions& options) {
  if (options.read_as == ReadAs::kUnsaid)
    refuse_line(line, worded("may hold pairs, or names that look like pairs; say {--read-as pairs}, or for "
                             "names {--read-as edges} or {--read-as adjacency}"));
  return options.read_as == ReadAs::kPairs;
}

NameRows rows_of_lines(Lines lines, char stated_delimiter, const PosetOptions& options) {
  const bool is_stated = stated_delimiter != ' ';
  char delimiter = stated_delimiter;
  if (const auto open = std::ranges::find_if_not(lines, is_balanced, &Line::text);
      !is_stated && open != lines.end())
    refuse_line(*open,
                "has a quote or bracket that is not closed; under a header, a bracket needs no partner");
  for (const Line& line : lines) {
    if (delimiter == ' ') delimiter = delimiter_in(line.text);
  }
  const bool may_have_marks = !is_stated && options.structure != Structure::kComplex;
  const bool may_have_signs = may_have_marks && options.read_as != ReadAs::kAdjacency;
  const bool has_signs = may_have_signs && std::ranges::any_of(lines, has_sign, &Line::text);
  const bool has_colons = may_have_marks && std::ranges::any_of(lines, [](const Line& line) {
                            return split_at_colon(line).size() > 1;
                          });
  const bool has_dashes = may_have_signs && !has_signs && are_dashed_pairs(lines, options);
  NameRows rows;
  const auto split = has_signs ? split_at_signs : split_at_dashes;
  const char* const between_chains = has_signs ? ",;" : ",; \t";
  for (const Line& line : lines) {
    if ((has_signs || has_dashes) && split(line.text).size() + split_items(line.text).size() > 2) {
      for (const std::string_view chain : split_items(line.text, between_chains))
        add_chain(line, split(chain), options.structure, rows);
    } else if (has_colons && !has_signs) {
      rows.push_back(row_of_neighbours(line, delimiter));
    } else {
      rows.push_back(row_of_cells(line, delimiter, is_stated));
    }
  }
  if (has_colons && may_have_signs && delimiter != ' ' && !contains(lines[0].text, ", ") &&
      !is_adjacency_list(rows))
    refuse_line(lines[0], worded("may hold a name and its neighbours, or cells with colons; say {--read-as "
                                 "adjacency}, or give the table a header"));
  return rows;
}

}  // namespace chomp
