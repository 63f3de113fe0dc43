#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "engines/bits/tally_kernel.hpp"
#include "planner/requests.hpp"
#include "rules/ranking.hpp"
#include "rules/score.hpp"

namespace chomp {

inline constexpr std::size_t kLongestExamples = 20;

inline bool is_short_loss(int length) { return length % 2 == 0 && length >= 2 && length <= 8; }

/// Counts scores as they pass, in any order, and keeps the longest games and the shortest losses.
class LengthCensus {
 public:
  static constexpr double kBytes = 3e6;

  /// The position that has a number, as the user will see it.
  using PositionAt = std::function<Position(std::uint64_t number)>;
  explicit LengthCensus(PositionAt position_at) : position_at_(std::move(position_at)) {}

  /// A score of 0 is padding. If `mirrored`, each position stands for its transpose too.
  template <typename Score>
  void add(std::uint64_t first_number, std::span<const Score> scores, bool mirrored = false);
  /// For positions that are neither the longest games nor short losses.
  void add_unseen(int length, std::uint64_t positions);

  static LengthCensus sum(std::span<const LengthCensus> parts);

  /// All but the boards. Short losses are taken up to transposition within the set.
  [[nodiscard]] Census result(const PositionSet& set) const;

 private:
  static constexpr int kShortLosses = 4;  ///< Lost in 2, 4, 6 and 8.
  /// In a number: the transpose of the position without it.
  static constexpr std::uint64_t kMirror = std::uint64_t{1} << 63;

  void note(std::uint64_t number, int length);
  void note_if_longest(std::uint64_t number, int length);
  [[nodiscard]] Position position_of(std::uint64_t number) const;
  [[nodiscard]] std::vector<std::pair<Position, std::uint64_t>> first_of_longest() const;
  /// By length.
  [[nodiscard]] std::vector<std::uint64_t> totals() const;

  PositionAt position_at_;
  std::array<std::vector<TallyWays>, 2> by_score_;  ///< For scores of one byte, and of two.
  std::vector<std::uint64_t> unseen_;               ///< By length.
  int longest_ = 0;
  std::vector<std::uint64_t> longest_numbers_;
  std::array<std::vector<std::uint64_t>, kShortLosses> short_losses_;
};

}  // namespace chomp
