#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "planner/requests.hpp"
#include "rules/score.hpp"

namespace chomp {

/// Hands one thread's scores of consecutive ranks to a query, in runs that stay in the cache.
class ScoreRuns {
 public:
  ScoreRuns(const ScoresQuery& query, unsigned thread, std::uint64_t first_rank)
      : query_(query), thread_(thread), rank_(first_rank) {}

  void add_length(int length) {
    run_.push_back(score_of<std::uint16_t>(length));
    if (run_.size() >= kRun) flush();
  }
  template <typename Score>
  void add(std::span<const Score> scores) {
    constexpr unsigned kAddedToLoss = kLostAtOnce<std::uint16_t> - kLostAtOnce<Score>;
    while (!scores.empty()) {
      const std::size_t start = run_.size();
      run_.resize(start + std::min(scores.size(), kRun));
      const std::span<std::uint16_t> room = std::span(run_).subspan(start);
      std::ranges::transform(scores.first(room.size()), room.begin(), [](Score score) {
        return static_cast<std::uint16_t>(score + (score >= kFirstLoss<Score> ? kAddedToLoss : 0));
      });
      scores = scores.subspan(room.size());
      if (run_.size() >= kRun) flush();
    }
  }
  /// Call it at the end.
  void flush() {
    if (!run_.empty()) query_.visit(thread_, rank_, run_);
    rank_ += run_.size();
    run_.clear();
  }

 private:
  static constexpr std::size_t kRun = 1 << 13;

  const ScoresQuery& query_;
  unsigned thread_;
  std::uint64_t rank_;
  std::vector<std::uint16_t> run_;
};

}  // namespace chomp
