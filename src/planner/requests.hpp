// The four things that a question can ask of an engine:
//
//   Values   look up positions of a set
//   Stream   visit all of a set, or its P-positions
//   Moves    the moves of one position, where there is no set to solve
//   Prove    an infinite family, with its proof
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "chomp/known.hpp"
#include "planner/family_result.hpp"
#include "planner/look_ups.hpp"
#include "planner/sink.hpp"
#include "rules/geometry.hpp"
#include "rules/poset.hpp"
#include "rules/position_set.hpp"
#include "rules/value.hpp"

namespace chomp {

/// How much of an analysis is wanted. Each includes those before it.
enum class Detail : std::uint8_t { kVerdict, kWinningMoves, kAllMoves, kBestPlay };

/// Shared, so that a kept solve can tell at once whether it knew the same positions.
using SharedKnown = std::shared_ptr<const Known>;
const SharedKnown& nothing_known();

/// Where a solve keeps its work, and resumes from.
using Checkpoint = std::optional<std::filesystem::path>;

/// All that play can reach from a board or from a finite solid, or else every board up to so many cells.
class Set {
 public:
  Set(Position shape) : top_(std::move(shape)) {}
  Set(Solid solid) : top_(std::move(solid)) {}
  Set(const PositionSet& set);

  [[nodiscard]] const Position* shape() const { return std::get_if<Position>(&top_); }
  [[nodiscard]] const Solid* solid() const { return std::get_if<Solid>(&top_); }
  [[nodiscard]] const int* cells() const { return std::get_if<int>(&top_); }
  /// Nothing unless the shape is a rectangle.
  [[nodiscard]] std::optional<Box> box() const;

 private:
  std::variant<int, Position, Solid> top_;
};

/// Which positions of a set will be looked up, and so which members of LookUps are needed. An engine that
/// keeps no table has to know that beforehand.
namespace asked {
/// Any board, by its rows.
struct Any {};
/// Any position, by `at_rank`.
struct ByRank {};
/// The top of the set, and what an analysis of it needs.
struct Bites {
  Detail detail = Detail::kWinningMoves;
};
/// `for_each_win` of each rectangle in a flat box, and `count_p`.
struct FirstBites {};
/// The `periods` of a box of three rows.
struct Periods {};
/// The `value` of each board that for_each() gives to its argument.
struct Boards {
  std::function<void(const std::function<void(const Rows&)>&)> for_each;
};
/// The same for outcomes below a hook. Each has the hook's core, or one that is smaller both ways.
struct Hooks {
  Hook whole;
  std::function<void(const HookVisit&)> for_each;
};
/// The `solid_wins` of these.
struct Solids {
  std::vector<Solid> each;
};
}  // namespace asked

struct Values {
  Set set;
  Value value = Value::kOutcome;
  std::variant<asked::Any, asked::ByRank, asked::Bites, asked::FirstBites, asked::Periods, asked::Boards,
               asked::Hooks, asked::Solids>
      asked;
  SharedKnown known = nothing_known();
  std::optional<double> look_ups;  ///< About how many, if that can be foreseen.
  /// By rank, a larger value may come as -1. Of listed boards, a larger one is only unlikely.
  int largest = std::numeric_limits<int>::max();
  Checkpoint checkpoint;

  template <typename Kind>
  [[nodiscard]] const Kind* asks() const {
    return std::get_if<Kind>(&asked);
  }
};

struct Stream {
  enum class Of : std::uint8_t {
    kTotals,  ///< Nothing is visited. Only for a bound on cells.
    kLosses,  ///< An engine may give runs all the same.
    kAll,     ///< In runs.
  };
  enum class Order : std::uint8_t {
    kAnyNumbers,  ///< On any thread, and under numbers that may be the engine's own.
    kRanks,       ///< On any thread.
    kSorted,      ///< On the calling thread, by rank, until the sink has had enough.
  };
  Set set;
  Value value = Value::kOutcome;  ///< Or the length. Runs always have lengths.
  Of of = Of::kLosses;
  Order order = Order::kRanks;
  SharedKnown known = nothing_known();
  std::string name;  ///< What messages call the set, if not by its shape.
};

/// The position is a board, a solid or part of a poset. What these point to outlives the plan.
struct Moves {
  const Position* board = nullptr;
  const Solid* solid = nullptr;
  const Poset* poset = nullptr;
  const std::vector<bool>* left = nullptr;  ///< Which elements of the poset are still there.
  Labeller labeller = nullptr;
  Value value = Value::kOutcome;
  /// Asks for whatever is known with no work, which may be only part of an analysis.
  bool is_at_once = false;
  const Known* known = nothing_known().get();
  /// An engine may leave out the moves if there are more.
  std::size_t most_moves = 0;
};

/// The P-positions with two free arms of a board, or two free stacks of a solid; or a closed set of them.
struct Prove {
  Arms arms = Arms::kTwoRows;
  Rows fixed;
  std::optional<TwoStacks> stacks;  ///< In place of those two.
  int last_b = kMaxFamilyB;
  /// Asks for the pattern alone, with no try for a proof.
  bool only_observes = false;
  /// For a family of a board that is met in passing. A kept proof serves, or else a search of at most so many
  /// seconds, whose proof is then kept. The answer has nothing but `proof`.
  std::optional<double> brief_seconds;
  /// In place of a family: the outcome of this position, or that this opening wins it. Its families are to be
  /// found, within `brief_seconds` if that is set, and then to pass the check.
  std::optional<ClosedSet> verdict;
  ClosureCheck closure_check = nullptr;
};

}  // namespace chomp
