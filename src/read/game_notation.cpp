#include "read/game_notation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "chomp/error.hpp"
#include "read/json_value.hpp"
#include "read/text.hpp"
#include "rules/geometry.hpp"

namespace chomp {
namespace {

constexpr std::size_t kMaxAxes = 64;

std::string with_plain_omega(std::string_view text) {
  std::string plain = normalized(text);
  for (const char* omega : {"\\omega", "omega", "\\infty", "infinity", "inf", "ω", "Ω", "∞"})
    replace_all(plain, omega, "w");
  return plain;
}

/// Separators within brackets do not count.
std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t index = 0; index <= text.size(); ++index) {
    const char c = index < text.size() ? text[index] : separators.front();
    depth += (c == '(' || c == '[' ? 1 : 0) - (c == ')' || c == ']' ? 1 : 0);
    if (index < text.size() && (depth > 0 || separators.find(c) == kNowhere)) continue;
    parts.push_back(without_brackets(trimmed(text.substr(start, index - start))));
    start = index + 1;
  }
  return parts;
}

std::int64_t parse_length(std::string_view text, const std::string& what) {
  text = without_brackets(text);
  if (text == "w") return kOmega;
  if (text.ends_with(".0")) text.remove_suffix(2);  // As a column of floating-point numbers is saved.
  if (text.find('w') != kNowhere && text.find_first_of("^+*") != kNowhere) {
    throw LimitError(
        fmt::format("the outcome is unknown: {} is an ordinal past ω, and only ω itself is solved. "
                    "Huddleston and Shurman "
                    "(\"Transfinite Chomp\") state that 3 x ω^ω and 2 x 2 x ω^3 are P, which is cited here "
                    "and not checked",
                    quote(text)));
  }
  const std::int64_t length = parse_whole_number(text, what);
  if (length > kMaxCols)
    throw LimitError(fmt::format("{} passes {}; an infinite one is written w", what, kMaxCols));
  return length;
}

Solid solid_within_budget(Cell sides, std::vector<Cell> corners, const Budget& budget) {
  constexpr double kSecondsPerPair = 4e-9;
  const auto count = static_cast<double>(corners.size());
  budget.require("a shape with so many steps", {.seconds = count * count * kSecondsPerPair});
  return Solid(std::move(sides), std::move(corners));
}

Solid parse_sides(std::string_view text) {
  Cell sides;
  for (const std::string_view side : split(text, text.find('x') == kNowhere ? "*" : "x")) {
    sides.push_back(parse_length(side, fmt::format("side {}", sides.size() + 1)));
    if (sides.back() == 0) throw InputError(fmt::format("there is no board: {} has no cells", text));
  }
  if (sides.size() > kMaxAxes) throw LimitError(fmt::format("a box may have {} sides", kMaxAxes));
  return Solid(std::move(sides));
}

Solid parse_infinite_rows(std::string_view text, Notation notation, const Budget& budget) {
  std::vector<std::string_view> entries = split(text, text.find_first_of(",;") == kNowhere ? " \t" : ",;");
  if (text.find_first_of(",;") == kNowhere) std::erase(entries, "");
  if (notation.bottom_up) std::ranges::reverse(entries);
  std::vector<Cell> corners;
  std::int64_t rows = 0;
  std::int64_t above = kOmega;
  for (int number = 1; const std::string_view entry : entries) {
    const std::string place = fmt::format("entry {}", number++);
    const std::size_t power = entry.find('^');
    const std::int64_t length = parse_length(trimmed(entry.substr(0, power)), place);
    const std::int64_t repeats =
        power == kNowhere ? 1 : parse_length(trimmed(entry.substr(power + 1)), "the count in " + place);
    if (rows == kOmega) throw InputError(place + " follows infinitely many rows, so no bite could reach it");
    if (length > above) throw InputError(place + " is longer than the one before it");
    if (repeats == 0) continue;
    if (length < above) corners.push_back({rows + 1, length + 1});
    above = length;
    rows = repeats == kOmega ? kOmega : rows + repeats;
  }
  if (rows == 0 || (!corners.empty() && corners.front() == Cell{1, 1}))
    throw InputError("there is no board: the position is empty");
  const Solid board = solid_within_budget({rows, kOmega}, std::move(corners), budget);
  return notation.columns ? board.along({1, 0}) : board;
}

bool has_many_sides(std::string_view part) {
  return part.find_first_of(",;^") == kNowhere && !part.empty() && is_digit(part.front()) &&
         std::ranges::count_if(part, [](char c) { return c == 'x' || c == '*'; }) > 1;
}

/// Whether a w stands by itself, and not within a word.
bool has_omega(std::string_view text) {
  return text.find('w') != kNowhere &&
         std::ranges::none_of(text, [](char c) { return is_letter(c) && c != 'w' && c != 'x'; });
}

Solid parse_part(std::string_view part, Notation notation, const Budget& budget) {
  if (has_many_sides(part)) return parse_sides(part);
  if (!has_omega(part)) {
    const Position board = parse_position(part, notation, budget);
    budget.hold("the parts of the sum", bytes_of_rows(board.rows()));
    return Solid(board);
  }
  return part.find_first_of("x*") != kNowhere && part.find_first_of(",;") == kNowhere
             ? parse_sides(part)
             : parse_infinite_rows(part, notation, budget);
}

using Heights = std::map<Cell, std::int64_t>;

void add_height(std::string_view text, const Cell& base, Heights& heights) {
  const std::string place = fmt::format("the height at ({})", fmt::join(base, ","));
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
  while (!text.empty()) {
    const std::string_view whole = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(whole.size() + 1, text.size()));
    std::size_t end = 0;
    while (end < whole.size() && !starts_remark(whole.substr(end))) ++end;
    const std::string_view line = trimmed(whole.substr(0, end), " \t");
    if (trimmed(line, " \t,;").empty()) continue;
    const bool has_cells = line.find_first_of(",;") != kNowhere;
    base = {base[0] + 1, 0};
    for (const std::string_view entry : split(line, has_cells ? ",;" : " \t")) {
      // A spreadsheet leaves the cell of an eaten stack empty.
      if (!has_cells && entry.empty()) continue;
      ++base[1];
      add_height(entry.empty() || entry == "." ? "0" : entry, base, heights);
    }
  }
}

}  // namespace

bool is_other_game(std::string_view text) {
  const std::string plain = with_plain_omega(text);
  const std::string_view body = without_brackets(plain);
  return (body.find('+') != kNowhere && !body.starts_with('+')) || has_many_sides(body) || has_omega(body);
}

std::vector<Solid> parse_game(std::string_view text, Notation notation, const Budget& budget) {
  const std::string plain = with_plain_omega(text);
  const std::vector<std::string_view> texts = split(plain, "+");
  std::vector<Solid> parts;
  for (const std::string_view part : texts) {
    try {
      parts.push_back(parse_part(part, notation, budget));
    } catch (const InputError& error) {
      if (texts.size() == 1) throw;
      throw InputError(fmt::format("part {} of the sum: {}", parts.size() + 1, error.what()));
    }
  }
  return parts;
}

Cell parse_sides_of_box(std::string_view text, const Budget& budget) {
  if (!is_other_game(text)) return sides_of(parse_box(text));
  const std::vector<Solid> parts = parse_game(text, {}, budget);
  if (parts.size() > 1 || !parts.front().is_finite())
    throw InputError(quote(text) + " is not one finite box; 'chomp analyze' takes sums and infinite boards");
  return parts.front().sides();
}

Cell parse_cell(std::string_view text, std::size_t axes, BiteStyle style) {
  if (axes == 2) {
    const Bite bite = parse_bite(text, style);
    return {bite.row, bite.column};
  }
  const std::string plain = normalized(text);
  Cell cell;
  for (const std::string_view number : split(without_brackets(plain), ", ;")) {
    if (!number.empty())
      cell.push_back(std::min(parse_whole_number(number, "a number of the bite"), kMaxCols + 1) +
                     (style.zero_based ? 1 : 0));
  }
  if (cell.size() != axes)
    throw InputError(fmt::format("the bite {} needs {} numbers, one for each side", quote(text), axes));
  if (style.column_first) std::swap(cell[0], cell[1]);
  return cell;
}

Solid parse_heights(std::string_view text, const Budget& budget) {
  constexpr double kTimesParsing = 8;  // Each height is kept in a map, and gives a corner for each axis.
  const Estimate parsing = cost_of_parsing(text);
  budget.require("the heights", {.memory_bytes = kTimesParsing * parsing.memory_bytes,
                                 .seconds = kTimesParsing * parsing.seconds});
  Heights heights;
  if (const auto nested = trimmed(text).starts_with('[') ? JsonValue::parse(text) : std::nullopt) {
    Cell path;
    read_nested(*nested, path, heights);
  } else {
    read_rows_of_heights(text, heights);
  }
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
            fmt::format("the height at ({}) passes that at ({}); heights never rise away from the poison, "
                        "which comes first",
                        fmt::join(base, ","), fmt::join(neighbour, ",")));
      }
      neighbour[axis] += 2;
      const std::int64_t next = height_at(neighbour);
      if (next == height) continue;
      neighbour.push_back(next + 1);
      corners.push_back(std::move(neighbour));
    }
  }
  Cell sides(heights.begin()->first.size(), kMaxCols);
  sides.push_back(heights.begin()->second);
  return solid_within_budget(std::move(sides), std::move(corners), budget);
}

std::vector<std::string> row_words(const Solid& board) {
  constexpr std::int64_t kLongestRunWrittenOut = 20;
  const auto word = [](std::int64_t number) { return number == kOmega ? "w" : std::to_string(number); };
  std::vector<std::string> words;
  std::int64_t done = 0;
  const auto add_rows_to = [&](std::int64_t last) {
    const std::string length = word(board.line_length({done + 1, 1}, 1));
    if (last == kOmega || last - done > kLongestRunWrittenOut) {
      words.push_back(length + "^" + word(last == kOmega ? last : last - done));
    } else {
      words.insert(words.end(), static_cast<std::size_t>(last - done), length);
    }
    done = last;
  };
  for (const Cell& corner : board.corners()) add_rows_to(corner[0] - 1);
  add_rows_to(board.sides()[0]);
  return words;
}

}  // namespace chomp
