#pragma once

#include <string>

#include "runtime/budget.hpp"

namespace chomp {

/// Watches the budget, and reports progress, for work on the calling thread.
class Ticker {
 public:
  Ticker(const Budget& budget, std::string task) : budget_(budget), task_(std::move(task)) {}

  /// For every small step.
  void tick() {
    constexpr unsigned kStepsBetweenChecks = 256;
    if (++steps_ % kStepsBetweenChecks == 0) check();
  }
  void set_fraction(double fraction) { fraction_ = fraction; }
  void finish() const {
    if (has_reported_)
      budget_.report({.task = task_, .fraction = 1, .elapsed_seconds = budget_.elapsed_seconds() - start_});
  }

 private:
  void check() {
    budget_.check();
    const double elapsed = budget_.elapsed_seconds() - start_;
    if (elapsed < next_report_) return;
    next_report_ = elapsed + 0.1;
    has_reported_ = true;
    budget_.report({.task = task_, .fraction = fraction_, .elapsed_seconds = elapsed});
  }

  const Budget& budget_;
  std::string task_;
  unsigned steps_ = 0;
  double fraction_ = 0;
  double start_ = budget_.elapsed_seconds();
  double next_report_ = 0.1;
  bool has_reported_ = false;
};

}  // namespace chomp
