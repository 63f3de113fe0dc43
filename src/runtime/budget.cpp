#include "runtime/budget.hpp"

#include <fmt/core.h>

#include "chomp/error.hpp"
#include "runtime/machine.hpp"
#include "runtime/quantities.hpp"

namespace chomp {
namespace {

// Estimates of time are rough, so work that misses the limit by less than this gets its chance.
constexpr double kTimeDoubt = 2;

}  // namespace

Budget::Budget(Context context, std::uint64_t reclaimable_bytes)
    : context_(std::move(context)),
      reclaimable_bytes_(reclaimable_bytes),
      threads_(context_.threads),
      memory_bytes_(context_.memory_bytes) {}

unsigned Budget::threads() const {
  if (threads_ == 0) threads_ = available_cores();
  return threads_;
}

std::uint64_t Budget::memory_bytes() const {
  if (memory_bytes_ == 0) memory_bytes_ = available_memory() + reclaimable_bytes_;
  return memory_bytes_;
}

double Budget::elapsed_seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

Budget Budget::for_resumable_part(std::uint64_t memory_bytes) const {
  Budget part = *this;
  part.context_.memory_bytes = memory_bytes;
  if (memory_bytes > 0) part.memory_bytes_ = memory_bytes;
  part.is_resumable_ = true;
  return part;
}

std::optional<std::string> Budget::refusal(const std::string& work, const Estimate& estimate) const {
  const auto memory = static_cast<double>(memory_bytes());
  if (!(estimate.memory_bytes <= memory)) {
    return fmt::format("{} would need {} of memory for {} positions, and {}", work,
                       describe_bytes(estimate.memory_bytes), describe_count(estimate.positions),
                       context_.memory_bytes > 0 ? "the limit is " + describe_bytes(memory) + " (--memory)"
                                                 : "this machine has " + describe_bytes(memory) + " free");
  }
  if (const auto limit = context_.time_limit_seconds;
      limit && !is_resumable_ && estimate.seconds > kTimeDoubt * *limit) {
    return fmt::format("{} would take about {}, and the limit is {} (--time-limit)", work,
                       describe_seconds(estimate.seconds), describe_seconds(*limit));
  }
  return std::nullopt;
}

void Budget::check() const {
  if (context_.stop.stop_requested()) throw Interrupted();
  if (const auto limit = context_.time_limit_seconds; limit && elapsed_seconds() > *limit) {
    throw LimitError(fmt::format("the time limit of {} ran out (--time-limit)", describe_seconds(*limit)));
  }
}

void Budget::report(const Progress& progress) const {
  if (context_.on_progress) context_.on_progress(progress);
}

bool is_preferred(const Estimate& one, const Estimate& other) {
  if (one.refusal && other.refusal) return one.memory_bytes < other.memory_bytes;
  return !one.refusal && (other.refusal || one.seconds < other.seconds);
}

}  // namespace chomp
