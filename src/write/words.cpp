#include "write/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

#include "read/game_notation.hpp"
#include "read/text.hpp"
#include "runtime/quantities.hpp"
#include "teach/sentences.hpp"

namespace chomp {
namespace {

template <typename Number>
std::string joined(std::span<const Number> numbers, char separator) {
  thread_local Output out;  // Its buffer is made once.
  out.clear();
  out.numbers(numbers, {&separator, 1});
  return std::string(out.text());
}

}  // namespace

Cell styled(Cell bite, BiteStyle style) {
  for (std::int64_t& number : bite) number -= style.zero_based ? 1 : 0;
  if (style.column_first) std::swap(bite[0], bite[1]);
  return bite;
}

void write_bite(Tree& tree, std::span<const std::int64_t> bite, BiteStyle style) {
  if (style.zero_based || style.column_first) {
    tree.add(styled({bite.begin(), bite.end()}, style));
  } else {
    tree.integers(bite);
  }
}

std::string bites_text(std::span<const Cell> bites, BiteStyle style) {
  std::string text;
  for (const Cell& bite : bites)
    text.append(text.empty() ? "(" : " (")
        .append(joined<std::int64_t>(styled(bite, style), ','))
        .push_back(')');
  return text;
}

std::string bites_text(std::span<const Bite> bites, BiteStyle style) {
  std::vector<Cell> cells(bites.size());
  std::ranges::transform(bites, cells.begin(), cell_of);
  return bites_text(cells, style);
}

std::string without_parentheses(std::string text) {
  std::erase_if(text, [](char c) { return c == '(' || c == ')'; });
  return text;
}

std::string spaced(std::span<const std::int64_t> numbers) { return joined(numbers, ' '); }
std::string spaced(std::span<const int> numbers) { return joined(numbers, ' '); }

std::string capitalised(std::string words) {
  words.front() = static_cast<char>(std::toupper(words.front()));
  return words;
}

std::string count_text(std::uint64_t count) { return describe_count(static_cast<double>(count)); }

std::string length_text(std::int64_t length) {
  return fmt::format("{} in {}", length % 2 == 0 ? "lose" : "win", length);
}

std::string counts_line(const PositionSet& set, std::uint64_t positions, std::uint64_t p_positions) {
  std::string name = fmt::format("The {} box", fmt::join(set.sides, "x"));
  if (set.sides.empty()) name = fmt::format("Up to {} cells", set.cells);
  if (!set.corners.empty()) name = "Within " + solid_text(set.whole());
  return fmt::format("{}: {} positions, {} of them lost for the player to move (P).\n", name,
                     count_text(positions), count_text(p_positions));
}

Tree& write_sides(Tree& tree, const Cell& sides) {
  return sides.size() == 2 ? tree.field("rows", sides[0]).field("cols", sides[1])
                           : tree.field("sides", sides);
}

Columns columns_after_sides(const Cell& sides, std::initializer_list<std::string_view> more) {
  Columns columns = sides.size() == 2 ? Columns{"rows", "cols"} : Columns{"sides"};
  columns.insert(columns.end(), more);
  return columns;
}

void write_row_of_sides(RowWriter& rows, const Cell& sides, std::initializer_list<std::string_view> more) {
  const std::string first = sides.size() == 2 ? std::to_string(sides[0]) : joined<std::int64_t>(sides, 'x');
  const std::string second = std::to_string(sides[1]);
  Columns cells = sides.size() == 2 ? Columns{first, second} : Columns{first};
  cells.insert(cells.end(), more);
  rows.write_row(cells);
}

void write_solid(Tree& tree, const Solid& solid) {
  if (solid.axes() != 2) {
    tree.object([&] {
      tree.list("sides", solid.sides(),
                [&](std::int64_t side) { side == kOmega ? tree.text("w") : tree.integer(side); });
      tree.field("eaten", solid.corners());
    });
  } else if (solid.is_finite()) {
    tree.add(solid.position());
  } else {
    tree.list(row_words(solid), [&](const std::string& word) {
      std::ranges::all_of(word, is_digit) ? tree.integer(std::stoll(word)) : tree.text(word);
    });
  }
}

std::string solid_text(const Solid& solid) {
  if (solid.axes() == 2 && solid.is_finite()) return position_text(solid.position());
  std::string text = solid.axes() == 2 && !solid.corners().empty()
                         ? fmt::format("{}", fmt::join(row_words(solid), ","))
                         : solid_name(Solid(solid.sides()));
  replace_all(text, "ω", "w");
  if (solid.axes() == 2 || solid.corners().empty()) return text;
  text += " bitten at";
  for (const Cell& corner : solid.corners()) text += fmt::format(" ({})", fmt::join(corner, ","));
  return text;
}

bool knows_anything(const ReplyStyle& style) {
  return std::ranges::count(style.known, "none") < std::ssize(style.known);
}

std::string known_name(const ReplyStyle& style) {
  if (style.known.size() == 1) return style.known.front();
  return style.known.empty() ? "none" : fmt::format("{}", fmt::join(style.known, "+"));
}

std::string known_remark(const ReplyStyle& style) {
  return style.known.empty() ? "" : " (known: " + known_name(style) + ")";
}

std::optional<std::string> known_list(const ReplyStyle& style) {
  std::vector<std::string> parts;
  for (const std::string& what : style.known) {
    if (what == "families") {
      for (const Position& example : classic_examples()) parts.push_back(words_for_loss(example).name);
    } else if (what != "none") {
      parts.push_back("the positions in " + what);
    }
  }
  if (parts.empty()) return std::nullopt;
  return fmt::format("{}; and their mirror images", fmt::join(parts, "; "));
}

std::string known_sentence(const ReplyStyle& style) {
  const auto list = known_list(style);
  return list ? fmt::format("Known as lost in 0: {}.", *list)
              : "Lengths count every bite until only the poison is left.";
}

void write_lines(Output& out, std::string_view words, std::size_t indent, std::size_t later_indent) {
  constexpr std::size_t kTerminalWidth = 80;
  for (; !words.empty(); indent = later_indent) {
    const std::size_t width = kTerminalWidth - indent;
    std::size_t end = words.size() <= width ? words.size() : words.rfind(' ', width);
    // A formula in brackets stays on one line, if it can.
    if (const std::size_t open = words.find_last_of("[]", end);
        end < words.size() && open != std::string_view::npos && words[open] == '[' && open > 0)
      end = words.rfind(' ', open);
    if (end == std::string_view::npos) end = std::min(words.find(' '), words.size());
    out.print("{:{}}{}\n", "", indent, words.substr(0, words.find_last_not_of(' ', end) + 1));
    words.remove_prefix(std::min(words.find_first_not_of(' ', end), words.size()));
  }
}

}  // namespace chomp
