// A plan says what some work would cost. It is data: to run the work is a second step.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "runtime/budget.hpp"

namespace chomp {

enum class Work : std::uint8_t {
  kLookUp,     ///< It reads what is solved already. The planner looks no further.
  kCheap,      ///< As kKept, and so small that it is always worth keeping.
  kKept,       ///< Its solve goes in the cache, and serves later questions.
  kOneOff,     ///< It keeps nothing.
  kAlone,      ///< It keeps nothing, and takes one thread.
  kOneOfMany,  ///< It keeps nothing, and is for one position, where more such questions may follow.
  kSearch,     ///< It may be in vain, and the next best plan then runs.
  kExtra,      ///< It is no solve, but goes with one: counting, or writing.
};

struct Plan {
  Estimate estimate;
  std::string task;  ///< "outcomes of 18x19"
  Work work = Work::kOneOff;
  unsigned threads = 1;  ///< Those on which a stream comes.
  bool is_held = false;  ///< Its memory stays in use while the later plans run.
};

/// In the order in which they would run.
using Plans = std::vector<Plan>;
Plans operator+(Plans first, const Plans& second);
Plan extra_work(std::string name, double seconds);

/// What they cost together, under the method of the dearest. If one is refused, it is that one's estimate.
Estimate total_of(const Plans& plans);
/// For many questions, of which a dry run shows the dearest.
void keep_dearer(Plans& dearest, Plans other);
/// Throws LimitError if one of them is refused, or if together they take too long.
void require_all(const Plans& plans, const std::string& task, const Budget& budget);

/// The planner's order: what fits comes before what is refused. Then the quicker comes first, or of two that
/// are refused the nearer to fitting. Each has its cost in seconds beside it.
bool is_preferred(const Estimate& one, double cost, const Estimate& other, double other_cost);

inline constexpr double kSecondsWorthAThread = 0.02;
/// For work that takes so long on one.
inline unsigned threads_worth(double seconds, unsigned most) {
  return static_cast<unsigned>(std::clamp<double>(seconds / kSecondsWorthAThread, 1, most));
}

/// Refuses a solve for one position that would take long, unless a time limit allows that.
void refuse_long_wait(Plan& plan, bool is_for_lengths, const Budget& budget);

/// The answer to a question, not yet worked out. A dry run prints the plans, and never calls run().
template <typename Answer>
struct Planned {
  Plans plans;
  /// Throws LimitError if the work is refused, or meets a limit after all.
  std::function<Answer()> run;

  /// The same work, with finish(answer) as its answer.
  template <typename Finish>
  [[nodiscard]] Planned<std::invoke_result_t<Finish, Answer>> then(Finish finish) && {
    return {std::move(plans), [run = std::move(run), finish = std::move(finish)] { return finish(run()); }};
  }
};

}  // namespace chomp
