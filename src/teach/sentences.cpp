#include "teach/sentences.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "rules/geometry.hpp"
#include "rules/known_losses.hpp"
#include "teach/phrases.hpp"

namespace chomp {

LossWords words_for_any_loss() { return {phrase::otherLoss, phrase::otherLossIdea}; }

// A few small shapes fit two names, and get the first.
LossWords words_for_loss(const Position& loss) {
  if (loss.cells() == 1) return {phrase::poison, phrase::poisonIdea};
  if (!in_classic_family(loss)) return words_for_any_loss();
  if (row_length(loss, 2) == 1) return {phrase::equalArms, phrase::equalArmsIdea};
  if (loss.rows() == 2) return {phrase::twoRows, phrase::twoRowsIdea};
  if (loss.cols() == 2) return {phrase::twoColumns, phrase::twoColumnsIdea};
  return {is_tall(loss) ? phrase::threeColumns : phrase::threeRows, phrase::threeLinesIdea};
}

LossWords words_for_loss(const Solid& loss) {
  const Cell& sides = loss.sides();
  const auto is_long = [](std::int64_t side) { return side > 1; };
  if (std::ranges::none_of(sides, is_long)) return words_for_loss(Position({1}));
  if (std::ranges::any_of(sides | std::views::drop(2), is_long)) return words_for_any_loss();
  if (loss.is_finite())
    return sides[0] <= kMostCellsListed ? words_for_loss(loss.along({0, 1}).position())
                                        : words_for_any_loss();
  // Only three infinite boards are P.
  if (sides[0] == sides[1]) return {"an L with two endless arms", phrase::equalArmsIdea};
  if (sides[0] == 2) {
    return {
        "a pair of endless rows",
        "Every bite ends a row. Then bite the other row, so that the top one is exactly one square longer."};
  }
  return {"a pair of endless columns",
          "Every bite ends a column. Then bite the other column, so that the left one is exactly one square "
          "longer."};
}

std::array<Position, 3> classic_examples() { return {hook(3, 3), Position({4, 3}), Position({5, 3, 2})}; }

std::string loss_sentences(const LossWords& loss) {
  return fmt::format("This is {}. {}", loss.name, loss.idea);
}

std::string bite_sentence(std::string_view bite, const LossWords& left) {
  return fmt::format(phrase::winningBite, bite, left.name);
}

std::string reply_sentence(std::string_view bite, std::string_view reply, const LossWords& left) {
  return fmt::format(phrase::winningReply, bite, reply, left.name);
}

std::string go_first_sentence(std::string_view bite, const LossWords& left) {
  return fmt::format(phrase::goFirst, bite, left.name);
}

std::string go_second_sentence(const LossWords& loss) { return fmt::format(phrase::goSecond, loss.name); }

}  // namespace chomp
