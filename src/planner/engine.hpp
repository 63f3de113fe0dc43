// An engine as the planner sees it. src/solver/methods/ has a file for each.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>

#include "planner/requests.hpp"
#include "planner/solve_cache.hpp"
#include "runtime/budget.hpp"

namespace chomp {

/// A solve of this many positions takes some hundredths of a second, so it is always worth keeping.
inline constexpr double kCheapPositions = 2e7;

enum class Work : std::uint8_t {
  kLookUp,  ///< It reads what is solved already. The planner looks no further.
  kKept,    ///< Its solve goes in the cache, and serves later questions.
  kOneOff,
  kSearch,  ///< It may be in vain, and the next best plan then runs.
};

/// An estimate, and the means to run it.
template <typename Query>
struct Plan {
  Estimate estimate;
  std::string task;  ///< "outcomes of 18x19"
  Work work = Work::kOneOff;
  /// Throws LimitError if the work outgrows the budget after all.
  std::function<typename Query::Answer()> run;
  /// Says that it will be run, so that one solve can cover it together with others.
  std::function<void()> expect;
};

/// What a method needs to make an offer. The budget and the cache outlive the plan.
struct Terms {
  const Budget& budget;
  SolveCache& cache;
  /// The cost of the best offer so far. A method that is sure to be slower need not work out its own.
  double seconds_to_beat = std::numeric_limits<double>::infinity();
};

template <typename Query>
using Offer = std::optional<Plan<Query>>;

/// Offers a plan for each query that it can take, even one that the budget refuses. It holds no state.
class Method {
 public:
  virtual ~Method() = default;

#define CHOMP_OFFER_NOTHING(Query)                                                                 \
  [[nodiscard]] virtual Offer<Query> offer(const Query& /*query*/, const Terms& /*terms*/) const { \
    return {};                                                                                     \
  }
  CHOMP_QUERIES(CHOMP_OFFER_NOTHING)
};

/// Adds the refusal that is particular to one position: it starts no long solve unless a time limit allows
/// that.
void refuse_long_wait(Value value, const std::string& task, Estimate& estimate, const Budget& budget);

}  // namespace chomp
