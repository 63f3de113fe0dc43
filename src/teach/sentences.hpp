// Why a bite wins, in the words of web/game/phrases.js, which the page uses too.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "rules/solid.hpp"

namespace chomp {

/// An explanation draws no board with a longer side.
inline constexpr std::int64_t kLongestSideSketched = 20;

/// How a teacher speaks of a P-position.
struct LossWords {
  std::string name;  ///< "an L with equal arms"
  std::string idea;  ///< A sentence on how the winner goes on.
};

LossWords words_for_any_loss();
LossWords words_for_loss(const Position& loss);
/// It is seen from above: the first axis runs down, and the second to the right.
LossWords words_for_loss(const Solid& loss);

/// A member of each classic family: the L, two rows, and three rows.
std::array<Position, 3> classic_examples();

/// Why a reply is made, in a table of them.
inline std::string leaves_text(const std::string& name) { return "it leaves " + name; }
std::string loss_sentences(const LossWords& loss);
std::string bite_sentence(std::string_view bite, const LossWords& left);
std::string reply_sentence(std::string_view bite, std::string_view reply, const LossWords& left);
std::string go_first_sentence(std::string_view bite, const LossWords& left);
std::string go_second_sentence(const LossWords& loss);

inline constexpr std::string_view kStealingSentences =
    "The first player can win every whole bar, by strategy stealing. Try eating just the far corner. If that "
    "loses, your opponent has a winning reply. But every bite takes the far corner too, so you could have "
    "made that reply first, and won with it yourself. The argument names no move.";

}  // namespace chomp
