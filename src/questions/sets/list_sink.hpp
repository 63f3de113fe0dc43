// What every method's list shares: the filters, and the way out to the caller.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "planner/requests.hpp"
#include "rules/score.hpp"
#include "runtime/budget.hpp"

namespace chomp {

inline constexpr std::uint64_t kTickEvery = 1 << 14;

bool admits(const ListOptions& options, int length);
/// Whether any N-position could pass the filters.
bool admits_wins(const ListOptions& options);
bool filters_on_length(const ListOptions& options);

/// By score: whether its length passes the filters.
template <typename Score>
std::vector<char> admitted_scores(const ListOptions& options) {
  std::vector<char> admitted;
  for (std::size_t score = 0; score <= kLostAtOnce<Score>; ++score)
    admitted.push_back(admits(options, length_of(static_cast<Score>(score))) ? 1 : 0);
  return admitted;
}

/// As a list shows them: a board's have no zeros.
inline std::span<const int> shown_rows(const PositionSet& set, const Rows& rows) {
  return {rows.begin(), set.is_solid() ? rows.end() : std::ranges::find(rows, 0)};
}

/// Hands positions to the caller, and keeps an eye on the budget meanwhile.
class ListSink {
 public:
  /// Gets a P-position, padded with zeros, and its length. Returns false to stop.
  using LossVisit = std::function<bool(const Rows& rows, int length)>;

  ListSink(const ListQuery& query, const Budget& budget, std::uint64_t positions);

  [[nodiscard]] const ListOptions& options() const { return query_.options; }

  /// Returns false once the caller has had enough.
  [[nodiscard]] bool offer(const Rows& rows, Outcome outcome, std::optional<int> length) const {
    const std::span<const int> shown = shown_rows(query_.set, rows);
    return !shapes_.admits(shown) ||
           query_.visit({.row_lengths = shown, .outcome = outcome, .length = length});
  }

  /// Called every few milliseconds, with the number of positions passed.
  void tick(std::uint64_t passed);

  /// Lists a shape from its P-positions, which `for_each_loss` gives in order: what lies between them is N.
  /// `length_of_win` is asked only if lengths are wanted.
  void list_from_losses(const Ranking& ranking, const std::function<bool(const LossVisit&)>& for_each_loss,
                        const std::function<int(const Rows&)>& length_of_win = nullptr);

 private:
  const ListQuery& query_;
  ShapeFilter shapes_;
  const Budget& budget_;
  double positions_;
  double start_ = budget_.elapsed_seconds();
  double next_report_ = 0.1;
};

/// Lists from values that come in order of rank. Each offer returns false once the caller has had enough.
template <typename AnyRanking, typename Score>
class RankLister {
 public:
  RankLister(const AnyRanking& ranking, ListSink& sink)
      : ranking_(ranking),
        sink_(sink),
        admitted_(admitted_scores<Score>(sink.options())),
        rows_(ranking.levels()) {}

  bool offer_scores(std::uint64_t rank, std::span<const Score> scores) {
    for (const Score score : scores) {
      if (rank % kTickEvery == 0) sink_.tick(rank);
      const int length = length_of(score);
      if (admitted_[score] != 0 && !sink_.offer(rows_at(rank), outcome_of(length), length)) return false;
      ++rank;
    }
    return true;
  }

  /// outcome_at(index) gives nothing for a position that is not wanted.
  template <typename OutcomeAt>
  bool offer_outcomes(std::uint64_t rank, std::uint64_t size, OutcomeAt outcome_at) {
    for (std::uint64_t index = 0; index < size; ++index, ++rank) {
      if (rank % kTickEvery == 0) sink_.tick(rank);
      const std::optional<Outcome> outcome = outcome_at(index);
      if (outcome && sink_.options().outcome.value_or(*outcome) == outcome &&
          !sink_.offer(rows_at(rank), *outcome, std::nullopt))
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
  ListSink& sink_;
  std::vector<char> admitted_;  // By score.
  Rows rows_;
  std::uint64_t rank_ = 0;
};

}  // namespace chomp
