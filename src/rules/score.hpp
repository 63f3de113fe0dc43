// Game lengths as scores for the player who bites into a position, so that the best bite is a maximum.
//
// With one byte:     0       1      2    ...    127    |    128   ...    254      255
//                  no bite   N 1    N 3         N 253  |    P 254        P 2      P 0
//
// If the best score among a position's bites is in the upper half, it is N and its own score is -best,
// modulo 256. If not, it is P and its score is 255 - best.
#pragma once

#include <concepts>
#include <limits>

#include "chomp/position.hpp"

namespace chomp {

template <std::unsigned_integral Score>
inline constexpr Score kLostAtOnce = std::numeric_limits<Score>::max();

/// The lowest score of a P-position. It is never given, since a win over it would have no score.
template <std::unsigned_integral Score>
inline constexpr Score kFirstLoss = (kLostAtOnce<Score> / 2) + 1;

template <std::unsigned_integral Score>
constexpr int length_of(Score score) {
  return score >= kFirstLoss<Score> ? 2 * (kLostAtOnce<Score> - score) : (2 * score) - 1;
}

template <std::unsigned_integral Score>
constexpr Score score_of(int length) {
  return static_cast<Score>(length % 2 == 0 ? kLostAtOnce<Score> - (length / 2) : (length + 1) / 2);
}

constexpr Outcome outcome_of(int length) { return length % 2 == 0 ? Outcome::kP : Outcome::kN; }

}  // namespace chomp
