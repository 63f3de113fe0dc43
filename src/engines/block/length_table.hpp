#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "chomp/error.hpp"
#include "engines/bits/score.hpp"
#include "engines/block/plan.hpp"
#include "runtime/pages.hpp"

namespace chomp {

/// A game was longer than the plan's scores can tell.
class ScoreOverflow : public LimitError {
 public:
  using LimitError::LimitError;
};

/// Carries finished scores over from one run of a solve to the next.
class ScoreKeeper {
 public:
  struct Run {
    std::uint64_t start = 0;  ///< In bytes of the scores.
    std::uint64_t end = 0;
    friend auto operator<=>(const Run&, const Run&) = default;
  };
  virtual ~ScoreKeeper() = default;

  /// Fills in what an earlier run left of these scores, and returns where: in order, and none touching.
  virtual std::vector<Run> restore(std::span<std::uint8_t> scores) = 0;
  /// Called by the workers, as each run of those scores becomes final.
  virtual void keep(Run run) = 0;
};

/// The game length of every position below a shape, by rank.
class LengthTable {
 public:
  /// Runs the sieve. The `known` positions, which must be P and lie below the shape, count as lost in 0.
  /// Throws LimitError if the plan is refused.
  LengthTable(const SievePlan& plan, std::span<const Rows> known, const Budget& budget,
              ScoreKeeper* keeper = nullptr);

  [[nodiscard]] const Ranking& ranking() const { return layout_.ranking(); }
  [[nodiscard]] std::uint64_t bytes() const { return ranking().size() * (wide_ ? 2 : 1); }

  /// Calls use(scores) with the scores of all ranks, as a span of bytes or of 16-bit words.
  template <typename Use>
  [[nodiscard]] decltype(auto) with_scores(Use use) const {
    if (wide_) return use(std::span(scores_.as<const std::uint16_t>(), ranking().size()));
    return use(std::span(scores_.as<const std::uint8_t>(), ranking().size()));
  }
  [[nodiscard]] int length_at(std::uint64_t rank) const {
    return with_scores([rank](auto scores) { return length_of(scores[rank]); });
  }
  /// The rows must lie below the shape. Rows past the span's end are empty.
  [[nodiscard]] int length(std::span<const int> rows) const { return length_at(ranking().rank(rows)); }

 private:
  Layout layout_;
  bool wide_;
  Pages scores_;
};

}  // namespace chomp
