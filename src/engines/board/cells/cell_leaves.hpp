// A leaf is a Sub(width, cells) so small that its positions are solved one by one. On entry a leaf's values
// tell of the bites in the rows above it; on return they are the positions' own.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engines/bits/bit_runs.hpp"
#include "engines/bits/rank_values.hpp"
#include "engines/board/cells/cell_ranking.hpp"

namespace chomp {

struct CellLeaf {
  std::uint64_t* values = nullptr;
  std::size_t size = 0;
  int cells = 0;  ///< What the rows above have left to spend.
  std::uint64_t first_rank = 0;
};

/// What a solve finds for each number of cells, from 0 on.
struct CellTally {
  struct Longest {
    int length = -1;
    std::uint64_t rank = 0;  ///< The first position that has it.
  };
  explicit CellTally(int cells);
  void merge(const CellTally& other);

  std::vector<std::uint64_t> p_positions;
  std::vector<Longest> longest;  ///< Only a solve of lengths fills it.
};

/// A value is a bit, set on entry if a bite wins, and on return if the position is P.
class OutcomeLeaves {
 public:
  static constexpr unsigned kValueBits = 1;
  static constexpr auto kMerge = &BitKernels::merge_bits;
  static constexpr std::size_t kMaxSize = kWordBits * LeafSet::kWords;

  explicit OutcomeLeaves(const CellRanking& ranking);
  /// If the leaf is the widest for its cells, `shadow` may ask for that of its longest first row.
  void solve(CellLeaf leaf, CellTally& tally, Word* shadow = nullptr) const;

 private:
  /// Of the widest leaf for one number of cells. Narrower leaves are its start.
  struct Graph {
    std::vector<std::uint8_t> totals;  ///< Each position's cells, with those above the leaf.
    std::size_t longest_row = 0;       ///< The first position that has it.
    LeafSet* closed_by = nullptr;
  };
  Pages tables_;  // They are read at random, and so lie together in huge pages.
  BitKernels kernels_ = bit_kernels();
  std::vector<Graph> graphs_;
};

/// A value is a score of one byte.
class LengthLeaves {
 public:
  static constexpr unsigned kValueBits = 8;
  static constexpr auto kMerge = &BitKernels::merge_bytes;
  static constexpr std::size_t kMaxSize = 1024;

  /// The `known` positions, which must be P, count as lost in 0.
  LengthLeaves(const CellRanking& ranking, std::span<const Rows> known);
  void solve(CellLeaf leaf, CellTally& tally) const;

 private:
  using Indices = std::vector<std::uint16_t>;
  struct Graph {
    std::vector<std::uint8_t> totals;
    std::vector<Indices> parents;  ///< In rising order.
    std::vector<Indices> children;
  };
  std::vector<Graph> graphs_;
  std::vector<std::uint64_t> known_ranks_;
};

/// A value is a mark. For Grundy values it is a set of 64 values from `least` on: those that the bites reach,
/// and on return the position's own. For winning moves it is their number, and on return whether that is 0.
template <Value kMeasure>
class MeasureLeaves {
 public:
  static constexpr bool kCounts = kMeasure == Value::kWinningMoves;
  static constexpr unsigned kValueBits = kCounts ? 8 : 64;
  static constexpr auto kMerge = kCounts ? &BitKernels::add_bytes : &BitKernels::merge_bits;
  static constexpr std::size_t kMaxSize = 96;

  /// What it finds goes into `found`, which has all values less than `least`.
  MeasureLeaves(const CellRanking& ranking, const RankValues* found, unsigned least);
  void solve(CellLeaf leaf, CellTally& tally) const;

 private:
  struct Graph {
    std::vector<std::uint16_t> ends;  ///< Of each position's children.
    std::vector<std::uint8_t> children;
  };
  std::vector<Graph> graphs_;
  std::uint8_t* found_;
  unsigned least_;
};

}  // namespace chomp
