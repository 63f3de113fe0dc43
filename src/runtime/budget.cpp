#include "runtime/budget.hpp"

#include <algorithm>
#include <utility>

#include "chomp/error.hpp"
#include "runtime/machine.hpp"
#include "runtime/quantities.hpp"

namespace chomp {
namespace {

// Estimates of time are rough, so work that misses the limit by less than this factor gets its chance.
constexpr double kTimeDoubt = 2;
// A message tells how much of a limit is spent once that passes this share.
constexpr double kShareWorthTelling = 0.1;

}  // namespace

Budget::Budget(Context context, std::uint64_t reclaimable_bytes)
    : context_(std::move(context)),
      reclaimable_bytes_(reclaimable_bytes),
      threads_(context_.threads),
      memory_limit_(context_.memory_bytes) {}

unsigned Budget::threads() const {
  if (threads_ == 0) threads_ = available_cores();
  return threads_;
}

std::uint64_t Budget::memory_limit() const {
  if (memory_limit_ == 0) memory_limit_ = available_memory() + reclaimable_bytes_;
  return memory_limit_;
}

std::uint64_t Budget::memory_bytes() const {
  return memory_limit() - std::min(memory_limit(), static_cast<std::uint64_t>(held_bytes_));
}

double Budget::elapsed_seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

double Budget::seconds_left(double usual) const {
  const auto limit = time_limit();
  return limit ? std::max(*limit - elapsed_seconds(), 0.0) : usual;
}

Budget Budget::for_worker() const {
  Budget part = *this;
  part.context_.on_progress = nullptr;
  return part;
}

Budget Budget::for_at_most(double seconds) const {
  Budget part = *this;
  part.context_.time_limit_seconds = elapsed_seconds() + std::min(seconds, seconds_left(seconds));
  return part;
}

Budget Budget::without_time_limit() const {
  Budget part = *this;
  part.context_.time_limit_seconds.reset();
  return part;
}

Budget Budget::for_search() const {
  Budget part = *this;
  if (!time_limit()) part.context_.time_limit_seconds = elapsed_seconds() + kDefaultSeconds;
  return part;
}

Budget Budget::for_resumable_part(std::optional<std::uint64_t> memory_bytes) const {
  Budget part = *this;
  part.is_resumable_ = true;
  if (memory_bytes) {
    part.memory_limit_ = part.context_.memory_bytes = *memory_bytes;
    part.held_bytes_ = 0;
  }
  return part;
}

std::optional<Message> Budget::refusal(const std::string& work, const Estimate& estimate) const {
  if (!(estimate.memory_bytes <= static_cast<double>(memory_bytes()))) {
    const auto limit = static_cast<double>(memory_limit());
    return worded(
        "{} would need {} of memory{}, and {} ({--memory}){}", work, describe_bytes(estimate.memory_bytes),
        estimate.positions > 0 ? " for " + describe_count(estimate.positions) + " positions" : "",
        has_memory_limit() ? "the limit is " + describe_bytes(limit)
                           : "this machine has " + describe_bytes(limit) + " free",
        held_bytes_ > kShareWorthTelling * limit ? ", of which " + describe_bytes(held_bytes_) + " are in use"
                                                 : "");
  }
  const auto limit = time_limit();
  if (!limit || is_resumable_) return std::nullopt;
  const double left = seconds_left(0);
  if (estimate.seconds <= kTimeDoubt * left) return std::nullopt;
  return worded(
      "{} would take about {}, and the limit is {} ({--time-limit}){}", work,
      describe_seconds(estimate.seconds), describe_seconds(*limit),
      left < (1 - kShareWorthTelling) * *limit ? ", of which " + describe_seconds(left) + " are left" : "");
}

void Budget::require(const std::string& work, const Estimate& cost) const {
  constexpr double kSmallBytes = 1e6;
  constexpr double kSmallSeconds = 0.01;
  if (held_bytes_ + cost.memory_bytes <= kSmallBytes && cost.seconds <= kSmallSeconds) return;
  if (const auto why = refusal(work, cost)) throw LimitError(*why);
}

void Budget::hold(const std::string& what, double bytes) const {
  require(what, {.memory_bytes = bytes});
  held_bytes_ += bytes;
}

void Budget::check(double grace_seconds) const {
  if (context_.stop.stop_requested()) throw Interrupted();
  if (const auto limit = time_limit(); limit && elapsed_seconds() > *limit + grace_seconds) {
    throw LimitError(worded("the time limit of {} ran out ({--time-limit})", describe_seconds(*limit)));
  }
}

void Budget::report(const Progress& progress) const {
  if (context_.on_progress) context_.on_progress(progress);
}

}  // namespace chomp
