#include "read/game_notation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "chomp/error.hpp"
#include "read/heights.hpp"
#include "read/pieces.hpp"
#include "read/text.hpp"
#include "rules/geometry.hpp"

namespace chomp {
namespace {

constexpr std::string_view kBittenAt = " bitten at ";

/// "w,1 / 2,0" or "(w,1 | 2,0)". But "5/5/3" and "5,5,3 | 2" may be other things.
bool has_rows_of_heights(std::string_view text) {
  const std::size_t end = text.find_first_of(text.starts_with('(') ? "/|" : "/");
  return end != kNowhere && contains(text.substr(0, end), ',');
}

Solid parse_sides(std::string_view text) {
  Cell sides;
  for (const std::string_view side : split_at(text, {contains(text, 'x') ? "x" : "*"})) {
    sides.push_back(parse_length(side, fmt::format("side {}", sides.size() + 1)));
    if (sides.back() == 0)
      throw InputError(fmt::format("there is no board: {} has no cells", in_brief(text)));
  }
  if (sides.size() > kMaxAxes) throw LimitError(fmt::format("a box may have {} sides", kMaxAxes));
  return Solid(std::move(sides));
}

/// "2x2x3 bitten at (1,2,3) (2,2,1)"
Solid parse_bitten_box(std::string_view text, const Budget& budget) {
  const std::size_t end = text.find(kBittenAt);
  const Solid box = parse_sides(text.substr(0, end));
  if (box.axes() < 2) throw InputError(quote(text) + " does not start with a box, such as 2x2x3");
  std::vector<Cell> bites;
  for (const std::string_view bite : split_items(text.substr(end + kBittenAt.size()))) {
    bites.push_back(parse_cell(bite, box.axes(), {}));
    if (!box.allows(bites.back()))
      throw InputError(fmt::format("the bite {} is the poison, or outside the box", quote(bite)));
  }
  return solid_within_budget(box.sides(), std::move(bites), budget);
}

Solid parse_infinite_rows(std::string_view text, Notation notation, const Budget& budget) {
  std::vector<std::string_view> entries = list_entries(text);
  if (notation.bottom_up) std::ranges::reverse(entries);
  std::vector<Cell> corners;
  std::int64_t rows = 0;
  std::int64_t above = kOmega;
  for (int number = 1; std::string_view entry : entries) {
    const std::string place = fmt::format("entry {}", number++);
    entry = without_brackets(entry);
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

/// In a list of rows a power repeats a row, but to a mathematician a power of ω is an ordinal. The first is
/// meant only by a plain w within a list, which is how replies write it.
void refuse_power_of_omega(std::string_view part, bool has_greek_power) {
  const std::size_t power = part.find("w^");
  const bool is_list = part.starts_with('[') || trimmed(part, " ,;").find_first_of(" \t,;") != kNowhere;
  if (power == kNowhere || (is_list && !has_greek_power)) return;
  const std::string_view rest = part.substr(power + 2);
  const std::string count = in_brief(trimmed(rest.substr(0, rest.find_first_of(" \t,;]")), "(){}\"'"));
  throw InputError(fmt::format(
      "ω^{0} may mean an ordinal past ω, which is not solved, or {0} infinite rows; for those write "
      "{0}xw, or [w^{0}] with any further rows inside the brackets",
      count));
}

bool has_many_sides(std::string_view part) {
  return part.find_first_of(",;^") == kNowhere && !part.empty() && is_digit(part.front()) &&
         std::ranges::count_if(part, [](char c) { return c == 'x' || c == '*'; }) > 1;
}

/// Whether a w stands by itself, and not within a word.
bool has_omega(std::string_view text) {
  return contains(text, 'w') &&
         std::ranges::none_of(text, [](char c) { return is_letter(c) && c != 'w' && c != 'x'; });
}

Solid parse_part(std::string_view typed, bool has_greek_power, Notation notation, const Budget& budget) {
  const std::string_view part = without_brackets(typed);
  if (has_rows_of_heights(typed)) return parse_heights(typed, budget);
  if (contains(part, kBittenAt)) return parse_bitten_box(part, budget);
  if (has_many_sides(part)) return parse_sides(part);
  if (!has_omega(part)) {
    const Position board = parse_position(part, notation, budget);
    budget.hold("the parts of the sum", bytes_of_rows(board.rows()));
    return Solid(board);
  }
  if (part.find_first_of("x*") != kNowhere && part.find_first_of(",;") == kNowhere) return parse_sides(part);
  refuse_power_of_omega(typed, has_greek_power);
  return parse_infinite_rows(part, notation, budget);
}

}  // namespace

std::string with_plain_omega(std::string_view text) {
  std::string plain = normalized(text);
  for (const char* omega : {"\\omega", "omega", "\\infty", "infinity", "inf", "ω", "Ω", "∞"})
    replace_all(plain, omega, "w");
  return plain;
}

std::int64_t parse_length(std::string_view text, const Message& what) {
  text = without_brackets(text);
  if (text == "w") return kOmega;
  if (contains(text, 'w') && text.find_first_of("^+*") != kNowhere) {
    throw LimitError(fmt::format(
        "the outcome is unknown: {} is an ordinal past ω, and only ω itself is solved. "
        "Huddleston and Shurman (\"Transfinite Chomp\") state that 3 x ω^ω and 2 x 2 x ω^3 are P, "
        "which is cited here and not checked",
        quote(text)));
  }
  const std::int64_t length = parse_saved_number(text, what);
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

bool is_other_game(std::string_view text) {
  // Files of millions of positions have nothing but these.
  const auto is_of_plain_list = [](char c) {
    return is_digit(c) || c == ',' || c == ' ' || c == '[' || c == ']';
  };
  if (std::ranges::all_of(text, is_of_plain_list)) return false;
  const std::string plain = with_plain_omega(text);
  const std::string_view body = without_brackets(without_verdict(plain));
  return (contains(body, '+') && !body.starts_with('+')) || contains(body, kBittenAt) ||
         has_many_sides(body) || has_omega(body) || has_rows_of_heights(plain);
}

std::vector<Solid> parse_game(std::string_view text, Notation notation, const Budget& budget) {
  const std::string typed = normalized(text);
  const bool has_greek_power = contains(typed, "ω^") || contains(typed, "Ω^") || contains(typed, "omega^");
  const std::string plain = with_plain_omega(typed);
  const Pieces texts = split_at(without_verdict(plain), {"+"});
  std::vector<Solid> parts;
  for (const std::string_view part : texts) {
    try {
      parts.push_back(parse_part(part, has_greek_power, notation, budget));
    } catch (const InputError& error) {
      if (texts.size() == 1) throw;
      throw InputError(worded("part {} of the sum: {}", parts.size() + 1, error.message()));
    }
  }
  return parts;
}

Boards parse_boards(std::string_view text, Notation notation, const Budget& budget) {
  if (is_other_game(text)) return parse_game(text, notation, budget);
  return parse_position(text, notation, budget);
}

Cell parse_sides_of_box(std::string_view text, const Budget& budget) {
  if (!is_other_game(text)) return sides_of(parse_box(text));
  const std::vector<Solid> parts = parse_game(text, {}, budget);
  if (parts.size() > 1 || !parts.front().corners().empty() || !parts.front().is_finite())
    throw InputError(quote(text) +
                     worded(" is not one finite box; '{chomp analyze}' takes sums and infinite boards"));
  return parts.front().sides();
}

Solid parse_finite_solid(std::string_view text, const Budget& budget) {
  if (!is_other_game(text)) {
    // A box may have more rows than a position can.
    const std::string plain = normalized(text);
    return plain.find_first_of("x*") != kNowhere ? Solid(sides_of(parse_box(text)))
                                                 : Solid(parse_position(text, {}, budget));
  }
  const std::vector<Solid> parts = parse_game(text, {}, budget);
  if (parts.size() > 1 || !parts.front().is_finite())
    throw InputError(
        quote(text) +
        worded(" is not one finite box or position; '{chomp analyze}' takes sums and infinite boards"));
  return parts.front();
}

Cell parse_cell(std::string_view text, std::size_t axes, BiteStyle style) {
  if (axes == 2) {
    const Bite bite = parse_bite(text, style);
    return {bite.row, bite.column};
  }
  const std::string plain = normalized(text);
  Cell cell;
  for (const std::string_view number : split_items(without_brackets(plain)))
    cell.push_back(std::min(parse_saved_number(number, "a number of the bite"), kMaxCols + 1) +
                   (style.zero_based ? 1 : 0));
  if (cell.size() != axes)
    throw InputError(fmt::format("the bite {} needs {} numbers, one for each side", quote(text), axes));
  if (style.column_first) std::swap(cell[0], cell[1]);
  return cell;
}

std::vector<std::string> row_words(const Solid& board) {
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
