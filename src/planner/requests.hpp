// The questions that the planner takes, each with the type of its answer. A query lives as long as its plan,
// so it may refer to the caller's objects.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "chomp/box.hpp"
#include "engines/bits/rank_values.hpp"
#include "engines/bits/solid_wins.hpp"
#include "engines/board/three_rows/periodic_rows.hpp"
#include "engines/family/proof.hpp"
#include "engines/poset/labelling.hpp"
#include "planner/game_analysis.hpp"
#include "planner/look_ups.hpp"
#include "rules/hook.hpp"
#include "rules/poset.hpp"
#include "rules/shape_filter.hpp"

namespace chomp {

enum class Value : std::uint8_t { kOutcome, kLength, kGrundy };

/// How much of an analysis is wanted. Each includes those before it, and a method may give more.
enum class Detail : std::uint8_t { kVerdict, kWinningMoves, kAllMoves, kBestPlay };

/// Shared, so that a kept solve can tell at once whether it knew the same positions.
using SharedKnown = std::shared_ptr<const Known>;

/// The outcome or the length of one finite board.
struct BoardQuery {
  using Answer = GameAnalysis;
  const Position& position;
  const Position& essential;  ///< Its essential_shape(), which lies flat.
  Value value = Value::kOutcome;
  Detail detail = Detail::kWinningMoves;
  const SharedKnown& known;
};

/// Where a solve keeps its work, and resumes from.
using Checkpoint = std::optional<std::filesystem::path>;

/// Any value of a finite solid of three long axes or more, or the Grundy value of a board.
struct SolidQuery {
  using Answer = GameAnalysis;
  const Solid& solid;
  Value value = Value::kOutcome;
  /// A method may leave out the moves if there are more.
  std::size_t most_moves = 0;
  Checkpoint checkpoint;  ///< For outcomes.
};

/// The winning bites of some positions within a finite solid.
struct SolidWinsQuery {
  using Answer = SolidWins;
  const Solid& solid;
  std::span<const Solid> asked;
  Checkpoint checkpoint;
};

/// The Grundy values of a poset's position and, unless only outcomes are wanted, its lengths as far as they
/// can be had.
struct PosetQuery {
  using Answer = GameAnalysis;
  const Poset& poset;
  const std::vector<bool>& left;  ///< Which elements are still there.
  Labeller labeller = nullptr;
  Value value = Value::kOutcome;
};

struct Openings {
  std::uint64_t positions = 0;
  std::uint64_t p_positions = 0;
  /// The winning first bites of any box within the one asked for. A thin box has millions, so they are not
  /// listed.
  std::function<std::vector<Cell>(const Cell& sides)> of;
};

/// For a box of two sides that lies flat, or one of more sides that all pass 1.
struct OpeningsQuery {
  using Answer = Openings;
  const PositionSet& set;
  Checkpoint checkpoint;  ///< For more than two sides.
};

struct ThirdRowPeriod {
  PeriodicRow row;
  std::optional<int> start;  ///< The least second row from which its pattern holds.
};

/// The openings and the periods of 3 x `cols`.
struct ThreeRowsQuery {
  struct Answer {
    Openings openings;
    int settled = 0;                      ///< Every shorter third row has ended or repeats.
    std::vector<ThirdRowPeriod> periods;  ///< Those that repeat.
  };
  std::int64_t cols = 0;
  Checkpoint checkpoint;
};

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
  bool is_from_table = false;
};

struct CensusQuery {
  using Answer = Census;
  const PositionSet& set;
  const Known& known;
};

using ListVisit = std::function<bool(const ListedPosition&)>;

/// Calls `visit` in lexicographic order, on the calling thread, until it returns false.
struct ListQuery {
  using Answer = std::monostate;
  const PositionSet& set;
  const ListOptions& options;
  const ListVisit& visit;
  ShapeRules shapes;
};

/// Gives `visit` the score of every position once, in runs of ranks and in no set order, on as many threads
/// as the budget has at most. A run may start with the empty board.
struct ScoresQuery {
  using Answer = std::monostate;
  const PositionSet& set;
  const Known& known;
  std::function<void(unsigned thread, std::uint64_t first_rank, std::span<const std::uint16_t> scores)> visit;
};

/// A measure of every position, for any thread to look up by rank.
struct MeasureQuery {
  using Answer = std::function<int(std::uint64_t rank)>;
  const PositionSet& set;
  Measure measure = Measure::kGrundy;
  /// A larger value may come as RankValues::kUnknown.
  int largest = std::numeric_limits<int>::max();
};

/// The Grundy values of some positions below a flat shape, in the order in which they are asked.
struct GrundyQuery {
  using Answer = std::vector<int>;
  using Visit = std::function<void(const Rows&)>;
  const Position& shape;
  std::int64_t likely_largest = 0;
  /// Calls its argument with each of the positions.
  std::function<void(const Visit&)> for_each_asked;
};

/// The number of P-positions with 1, 2, ... cells.
struct CountQuery {
  using Answer = std::vector<std::uint64_t>;
  int cells = 0;
};

/// The outcome or the length of every position of a flat box, to look up in any order.
struct LookUpQuery {
  using Answer = LookUps;
  Box box;
  Value value = Value::kOutcome;
  const Known& known;
  std::optional<double> count;  ///< About how many look-ups will follow, if that can be foreseen.
};

/// Calls `visit` with each P-position of a set, whose rows may end in zeros. With one thread, that is the
/// calling thread.
struct LossesQuery {
  using Answer = std::monostate;
  const PositionSet& set;
  std::function<void(unsigned thread, const Rows&)> visit;
  unsigned threads = 1;  ///< At most.
};

/// The outcomes of some positions below a hook, each with its core or one that is smaller both ways.
struct HookQuery {
  using Answer = HookIsP;
  Hook hook;
  double look_ups = 0;  ///< At most.
  /// Calls its argument with each of the positions.
  std::function<void(const HookVisit&)> for_each_asked;
};

/// The P-positions with two free arms, and their proof if it is found within the limits.
struct FamilyQuery {
  using Answer = FamilyResult;
  Arms arms = Arms::kTwoRows;
  const Rows& fixed;
  int last_b = kMaxFamilyB;
};

/// The same for two free stacks of a solid.
struct StackFamilyQuery {
  using Answer = FamilyResult;
  const TwoStacks& stacks;
  int last_b = kMaxFamilyB;
};

/// The P-positions with two free arms, with no try for a proof.
struct PatternQuery {
  using Answer = FamilyResult;
  const FamilyQuery& family;
};

// clang-format off
#define CHOMP_QUERIES(X) \
  X(BoardQuery) \
  X(SolidQuery) \
  X(SolidWinsQuery) \
  X(PosetQuery) \
  X(OpeningsQuery) \
  X(ThreeRowsQuery) \
  X(CensusQuery) \
  X(ListQuery) \
  X(ScoresQuery) \
  X(MeasureQuery) \
  X(GrundyQuery) \
  X(CountQuery) \
  X(LookUpQuery) \
  X(LossesQuery) \
  X(HookQuery) \
  X(FamilyQuery) \
  X(StackFamilyQuery) \
  X(PatternQuery)
// clang-format on

}  // namespace chomp
