#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "engines/bits/tally_kernel.hpp"
#include "rules/position_set.hpp"
#include "rules/ranking.hpp"
#include "rules/score.hpp"

namespace chomp {

/// As BoxLengths and CellLengths, for any set.
struct Census {
  struct Group {
    int length = 0;
    std::uint64_t positions = 0;
    std::vector<Solid> examples;
  };
  std::vector<Group> histogram;
  Group longest;
  std::vector<Group> short_losses;
  static constexpr int kNoBoard = -1;
  /// The length of every box within the sides, in lexicographic order; kNoBoard if it is not in the set.
  std::vector<int> boards;
  /// For a bound on cells: the longest game with exactly 1, 2, ... cells, and the first position that has it.
  std::vector<Group> longest_by_cells;
};

/// Counts scores as they pass, in any order, and keeps the longest games and the shortest losses.
class LengthCensus {
 public:
  static constexpr double kBytes = 3e6;

  /// The position that has a number, as the user will see it.
  using RowsAt = std::function<Rows(std::uint64_t number)>;
  explicit LengthCensus(RowsAt rows_at) : rows_at_(std::move(rows_at)) {}

  /// A score of 0 is padding. If `mirrored`, each position stands for its transpose too.
  template <typename Score>
  void add(std::uint64_t first_number, std::span<const Score> scores, bool mirrored = false);
  /// For positions that are neither the longest games nor short losses.
  void add_unseen(int length, std::uint64_t positions);

  static LengthCensus sum(std::span<const LengthCensus> parts);

  /// All but the boards. The short losses of a board are taken up to transposition within the set.
  [[nodiscard]] Census result(const PositionSet& set) const;

 private:
  static constexpr int kShortLosses = 4;  ///< Lost in 2, 4, 6 and 8.
  /// In a number: the transpose of the position without it.
  static constexpr std::uint64_t kMirror = std::uint64_t{1} << 63;

  void note(std::uint64_t number, int length);
  void note_if_longest(std::uint64_t number, int length);
  [[nodiscard]] Rows rows_of(std::uint64_t number) const;
  [[nodiscard]] std::vector<std::pair<Rows, std::uint64_t>> first_of_longest() const;
  /// By length.
  [[nodiscard]] std::vector<std::uint64_t> totals() const;

  RowsAt rows_at_;
  std::array<std::vector<TallyWays>, 2> by_score_;  ///< For scores of one byte, and of two.
  std::vector<std::uint64_t> unseen_;               ///< By length.
  int longest_ = 0;
  std::vector<std::uint64_t> longest_numbers_;
  std::array<std::vector<std::uint64_t>, kShortLosses> short_losses_;
};

}  // namespace chomp
