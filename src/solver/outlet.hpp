// What every list of positions shares: its filters, and the way out to the caller.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "chomp/box.hpp"
#include "chomp/error.hpp"
#include "engines/bits/score.hpp"
#include "rules/ranking.hpp"
#include "runtime/budget.hpp"

namespace chomp {

inline constexpr std::uint64_t kTickEvery = 1 << 14;
using ListVisit = std::function<bool(const ListedPosition&)>;

inline void check_filters(const ListOptions& options) {
  if (options.outcome_only && (options.min_length || options.max_length || !options.skip_lengths.empty())) {
    throw InputError("a filter on length needs lengths, which --outcome-only leaves out");
  }
}

inline bool admits(const ListOptions& options, int length) {
  const Outcome outcome = outcome_of(length);
  return options.outcome.value_or(outcome) == outcome && length >= options.min_length.value_or(length) &&
         length <= options.max_length.value_or(length) &&
         std::ranges::find(options.skip_lengths, length) == options.skip_lengths.end();
}

/// Hands positions to the caller, and keeps an eye on the budget meanwhile.
class Outlet {
 public:
  Outlet(Box box, const ListOptions& options, const ListVisit& visit, const Budget& budget,
         std::uint64_t positions)
      : box_(box),
        options_(options),
        visit_(visit),
        budget_(budget),
        positions_(static_cast<double>(positions)) {}

  /// Returns false once the caller has had enough.
  [[nodiscard]] bool offer(const Rows& rows, Outcome outcome, std::optional<int> length) const {
    const std::span<const int> filled(rows.begin(), std::ranges::find(rows, 0));
    if (options_.up_to_transpose && !stands_for_transpose(filled, box_)) return true;
    return visit_({.row_lengths = filled, .outcome = outcome, .length = length});
  }

  /// Called every few milliseconds, with the number of positions passed.
  void tick(std::uint64_t passed) {
    budget_.check();
    const double elapsed = budget_.elapsed_seconds() - start_;
    const double fraction = static_cast<double>(passed) / positions_;
    if (elapsed < next_report_ && fraction < 1) return;
    next_report_ = elapsed + 0.1;
    budget_.report({.task = "listing", .fraction = fraction, .elapsed_seconds = elapsed});
  }

 private:
  Box box_;
  const ListOptions& options_;
  const ListVisit& visit_;
  const Budget& budget_;
  double positions_;
  double start_ = budget_.elapsed_seconds();
  double next_report_ = 0.1;
};

/// Lists from values that come in order of rank. Each offer returns false once the caller has had enough.
template <typename AnyRanking, typename Score>
class RankLister {
 public:
  RankLister(const AnyRanking& ranking, const ListOptions& options, Outlet& outlet)
      : ranking_(ranking), options_(options), outlet_(outlet), rows_(ranking.levels()) {
    for (std::size_t score = 0; score <= kLostAtOnce<Score>; ++score)
      admitted_.push_back(admits(options, length_of(static_cast<Score>(score))) ? 1 : 0);
  }

  bool offer_scores(std::uint64_t rank, std::span<const Score> scores) {
    for (const Score score : scores) {
      if (rank % kTickEvery == 0) outlet_.tick(rank);
      const int length = length_of(score);
      if (admitted_[score] != 0 && !outlet_.offer(rows_at(rank), outcome_of(length), length)) return false;
      ++rank;
    }
    return true;
  }

  template <typename IsP>
  bool offer_outcomes(std::uint64_t rank, std::uint64_t size, IsP is_p) {
    for (std::uint64_t index = 0; index < size; ++index, ++rank) {
      if (rank % kTickEvery == 0) outlet_.tick(rank);
      const Outcome outcome = is_p(index) ? Outcome::kP : Outcome::kN;
      if (options_.outcome.value_or(outcome) == outcome &&
          !outlet_.offer(rows_at(rank), outcome, std::nullopt))
        return false;
    }
    return true;
  }

 private:
  const Rows& rows_at(std::uint64_t rank) {
    constexpr std::uint64_t kStepsWorthWalking = 16;
    if (rank - rank_ > kStepsWorthWalking) ranking_.unrank(rank_ = rank, rows_);
    for (; rank_ < rank; ++rank_) ranking_.advance(rows_);
    return rows_;
  }

  const AnyRanking& ranking_;
  const ListOptions& options_;
  Outlet& outlet_;
  std::vector<char> admitted_;  // By score.
  Rows rows_;
  std::uint64_t rank_ = 0;
};

}  // namespace chomp
