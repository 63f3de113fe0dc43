#include "write/teaching/ratings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "write/teaching/charts.hpp"
#include "write/words.hpp"

namespace chomp {
namespace {

/// "100%", "3.1%" or "2e-9".
std::string chance_text(double chance) {
  // Rounded down, so that only a sure win reads 100%.
  if (chance == 0 || chance >= 0.1) return fmt::format("{:.0f}%", std::floor((100 * chance) + 1e-9));
  if (chance >= 0.001) return fmt::format("{:.1f}%", 100 * chance);
  std::string text = fmt::format("{:.0e}", chance);
  if (text[3] == '0') text.erase(3, 1);
  return text;
}

std::string map_of(Box box, std::span<const Rating> ratings, const MapWords& words,
                   const std::function<MapSquare(const Rating&)>& square_of) {
  std::vector<MapSquare> squares;
  std::ranges::transform(ratings, std::back_inserter(squares), square_of);
  return map_svg(box, squares, words);
}

void write_ratings_text(Output& out, Box box, std::span<const Rating> ratings) {
  write_paragraph(out,
                  "For each board: the bites of best play, the positions in its book, and the winner's turns "
                  "with only one "
                  "winning bite. Then the chance that each level wins it against perfect defence.");
  out.print("\n  board  length    book  only bites {:>9}\n", fmt::join(kSkillNames, " "));
  for (const auto& [board, length, book, only_bites, chances] : ratings) {
    if (board.rows > board.cols && board.rows <= box.cols && board.cols <= box.rows) continue;
    out.print("{:>7} {:>7} {:>7} {:>11}", fmt::format("{}x{}", board.rows, board.cols), length,
              count_text(book.value_or(0)), only_bites);
    for (const double chance : chances) out.print(" {:>9}", chance_text(chance));
    out.put('\n');
  }
}

void write_ratings_fields(Tree& tree, Box box, std::span<const Rating> ratings) {
  write_sides(tree, sides_of(box)).objects("boards", ratings, [&](const Rating& rating) {
    write_sides(tree, sides_of(rating.board))
        .field("length", rating.length)
        .field("book", rating.book)
        .field("only_bites", rating.only_bites)
        .object("chances", [&] {
          for (std::size_t skill = 0; skill < kSkillNames.size(); ++skill)
            tree.field(kSkillNames.at(skill), [&] { tree.real(rating.chances.at(skill)); });
        });
  });
}

void write_ratings_rows(RowWriter& rows, std::span<const Rating> ratings) {
  for (const auto& [board, length, book, only_bites, chances] : ratings) {
    std::vector cells{std::to_string(board.rows), std::to_string(board.cols), std::to_string(length),
                      std::to_string(book.value_or(0)), std::to_string(only_bites)};
    for (const double chance : chances) cells.push_back(fmt::format("{:.6g}", chance));
    rows.write_row(std::vector<std::string_view>(cells.begin(), cells.end()));
  }
}

}  // namespace

// Sizes and chances span many powers of ten, so their shades go by the logarithm.

std::string map_of_books(Box box, std::span<const Rating> ratings) {
  const MapWords words{.title = "Positions in the book of each rectangle",
                       .key = {"It shows how many shapes to learn, to win against every defence.",
                               "The three classic families are taken as known."}};
  return map_of(box, ratings, words, [](const Rating& rating) {
    const std::size_t size = rating.book.value_or(0);
    return MapSquare{.label = std::to_string(size), .weight = std::log1p(static_cast<double>(size))};
  });
}

std::string map_of_only_bites(Box box, std::span<const Rating> ratings) {
  const MapWords words{.title = "Turns of best play with only one winning bite",
                       .key = {"It shows how often the winner must find the one bite that wins."}};
  return map_of(box, ratings, words, [](const Rating& rating) {
    return MapSquare{.label = std::to_string(rating.only_bites),
                     .weight = static_cast<double>(rating.only_bites)};
  });
}

std::string map_of_chances(Box box, std::span<const Rating> ratings, Skill skill) {
  const MapWords words{
      .title = fmt::format("The chance that a {} player wins against perfect defence", skill_name(skill)),
      .key = {"That player moves first. 2e-5 means 2 games in 100,000."}};
  return map_of(box, ratings, words, [&](const Rating& rating) {
    const double chance = rating.chances.at(static_cast<std::size_t>(skill));
    return MapSquare{.label = chance_text(chance), .weight = chance > 0 ? -std::log(chance) : 0};
  });
}

Reply ratings_reply(Box box, std::span<const Rating> ratings) {
  Columns columns{"rows", "cols", "length", "book", "only_bites"};
  columns.insert(columns.end(), kSkillNames.begin(), kSkillNames.end());
  return {.text = [=](Output& out) { write_ratings_text(out, box, ratings); },
          .fields = [=](Tree& tree) { write_ratings_fields(tree, box, ratings); },
          .columns = columns,
          .rows = [=](RowWriter& rows) { write_ratings_rows(rows, ratings); }};
}

}  // namespace chomp
