// Chooses block sizes and threads for a solve, and says what it will cost.
#pragma once

#include <limits>
#include <optional>
#include <string>

#include "chomp/context.hpp"
#include "engines/board/block/layout.hpp"
#include "runtime/budget.hpp"

namespace chomp {

inline constexpr double kLayoutBytesPerCell = 96;
inline constexpr double kLayoutBytesPerBlock = 96;

struct SievePlan {
  std::string task;  ///< "outcomes of 18x19"
  Rows shape;
  Grain grain;
  unsigned threads = 1;
  /// What the threads and the tables of rules take, of the estimate's memory. 0 if the plan was refused
  /// before it had a layout.
  double working_bytes = 0;
  /// A refused plan may have nothing else but its task.
  Estimate estimate;
};

/// What a solve that can be resumed asks of its blocks.
struct Resumable {
  /// An interruption loses the blocks under way, so none should take longer than this.
  double block_seconds = std::numeric_limits<double>::infinity();
  /// But a thin shape is so much faster as a single block that this one may take longer.
  [[nodiscard]] double single_block_seconds() const { return 3 * block_seconds; }
};

/// What the place where a solve of outcomes keeps its lists asks of the plan.
struct ListKeeping {
  /// The leaves and tiles of the lists. Its block is the smallest that may be used.
  Grain grain;
  Resumable resumable;
  double thread_bytes = 0;     ///< For each thread's buffers.
  double source_bytes = 0;     ///< For each source that a thread reads.
  double shared_bytes = 0;     ///< For all else.
  unsigned other_threads = 0;  ///< On other machines.
};

/// Plans for all positions below the shape, as it stands: the sieve is fastest when a shape lies flat.
/// Messages call the shape by `name`, if there is one.
SievePlan plan_outcomes(const Position& shape, const Budget& budget, const std::string& name = "");
SievePlan plan_outcomes_on_disk(const Position& shape, const Budget& budget, const std::string& name,
                                ListKeeping disk);

/// What the average tile takes from other blocks, by an even sample.
struct TileTraffic {
  explicit TileTraffic(const Layout& layout);
  [[nodiscard]] double seconds(double per_read, double per_slot) const {
    return (reads * per_read) + (slots_read * per_slot);
  }

  double reads = 0;  ///< Of the tiles of its sources.
  double slots_read = 0;
  double pushes = 0;  ///< The blocks that push lengths to it.
};

/// No block's head has more bites than this.
double most_sources(const Layout& layout);

/// The limit of the sieve that a shape is past, in words, if there is one.
std::optional<std::string> past_the_sieve(const Position& shape);
/// Refuses work that passes the budget or that limit.
void judge_sieve(Estimate& estimate, const std::string& task, const Position& shape, const Budget& budget);

/// The plan's layout. Throws LimitError if the plan is refused.
Layout approved_layout(const SievePlan& plan);

}  // namespace chomp
