#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "engines/bits/score.hpp"
#include "rules/ranking.hpp"
#include "solver/queries.hpp"

namespace chomp {

inline constexpr std::size_t kLongestExamples = 20;

inline bool is_short_loss(int length) { return length % 2 == 0 && length >= 2 && length <= 8; }

/// Counts scores as they pass, in any order, and keeps the longest games and the shortest losses.
template <typename Score>
class LengthCensus {
 public:
  /// The position of a rank, as the user will see it.
  using PositionAt = std::function<Position(std::uint64_t rank)>;
  explicit LengthCensus(PositionAt position_at) : position_at_(std::move(position_at)), ways_(kScores) {}

  void add(std::uint64_t first_rank, std::span<const Score> scores) {
    constexpr std::size_t kRun = 1024;
    for (std::size_t start = 0; start < scores.size(); start += kRun) {
      const auto run = scores.subspan(start, std::min(kRun, scores.size() - start));
      count(run);
      if (!has_notable(run)) continue;
      for (std::size_t index = 0; index < run.size(); ++index) note(first_rank + start + index, run[index]);
    }
  }

  static LengthCensus sum(std::span<const LengthCensus> parts) {
    LengthCensus whole = parts.front();
    for (const LengthCensus& part : parts.subspan(1)) whole.merge(part);
    return whole;
  }

  /// All but the boards. Short losses are taken up to transposition within the box.
  [[nodiscard]] Census result(Box box) const {
    Census result;
    for (int length = 0; length <= longest_; ++length) {
      if (const std::uint64_t positions = total(score_of<Score>(length)); positions > 0)
        result.histogram.push_back({.length = length, .positions = positions, .examples = {}});
    }
    result.longest = result.histogram.back();
    for (const auto& [position, rank] : first_of_longest()) result.longest.examples.emplace_back(position);
    for (std::size_t half = 0; half < kShortLosses; ++half) {
      if (short_losses_[half].empty()) continue;
      std::vector<Position> losses;
      for (const std::uint64_t rank : short_losses_[half]) {
        if (Position loss = position_at_(rank); stands_for_transpose(to_rows(loss), box))
          losses.push_back(std::move(loss));
      }
      std::ranges::sort(losses);
      result.short_losses.push_back({.length = 2 * static_cast<int>(half + 1),
                                     .positions = losses.size(),
                                     .examples = std::vector<Solid>(losses.begin(), losses.end())});
    }
    return result;
  }

 private:
  static constexpr std::size_t kScores = std::size_t{kLostAtOnce<Score>} + 1;
  static constexpr Score kShortLosses = 4;  ///< Lost in 2, 4, 6 and 8.
  /// Neighbours often have one score, and separate counters keep them from waiting for each other.
  static constexpr std::size_t kWays = 4;

  void merge(const LengthCensus& other) {
    for (std::size_t score = 0; score < kScores; ++score) ways_[score][0] += other.total(score);
    for (const std::uint64_t rank : other.longest_ranks_) note_if_longest(rank, other.longest_);
    for (std::size_t half = 0; half < kShortLosses; ++half) {
      const auto& theirs = other.short_losses_[half];
      short_losses_[half].insert(short_losses_[half].end(), theirs.begin(), theirs.end());
    }
  }

  void count(std::span<const Score> scores) {
    auto* const ways = ways_.data();
    for (; scores.size() >= kWays; scores = scores.subspan(kWays)) {
      for (std::size_t way = 0; way < kWays; ++way) ++ways[scores[way]][way];
    }
    for (const Score score : scores) ++ways[score][0];
  }

  [[nodiscard]] std::uint64_t total(std::size_t score) const {
    std::uint64_t sum = 0;
    for (const std::uint64_t count : ways_[score]) sum += count;
    return sum;
  }

  /// Notable scores are rare, so a run is first tested as a whole, which compilers vectorise.
  [[nodiscard]] bool has_notable(std::span<const Score> scores) const {
    const auto least = static_cast<Score>((longest_ / 2) + 1);
    const auto spread = static_cast<Score>(kLostAtOnce<Score> - ((longest_ + 1) / 2) - least);
    Score any = 0;
    for (const Score score : scores) {
      any |= static_cast<Score>(static_cast<Score>(score - least) <= spread);
      any |= static_cast<Score>(score >= kLostAtOnce<Score> - kShortLosses);
    }
    return any != 0;
  }

  void note(std::uint64_t rank, Score score) {
    const auto half = static_cast<Score>(kLostAtOnce<Score> - 1 - score);
    if (half < kShortLosses) short_losses_[half].push_back(rank);
    note_if_longest(rank, length_of(score));
  }

  void note_if_longest(std::uint64_t rank, int length) {
    constexpr std::size_t kMostRanks = 1 << 12;
    if (length < longest_) return;
    if (length > longest_) longest_ranks_.clear();
    longest_ = length;
    longest_ranks_.push_back(rank);
    if (longest_ranks_.size() < kMostRanks) return;
    const auto first = first_of_longest();
    longest_ranks_.clear();
    for (const auto& [position, kept] : first) longest_ranks_.push_back(kept);
  }

  [[nodiscard]] std::vector<std::pair<Position, std::uint64_t>> first_of_longest() const {
    std::vector<std::pair<Position, std::uint64_t>> first;
    for (const std::uint64_t rank : longest_ranks_) {
      std::pair example(position_at_(rank), rank);
      const auto place = std::ranges::lower_bound(first, example);
      first.insert(place, std::move(example));
      if (first.size() > kLongestExamples) first.pop_back();
    }
    return first;
  }

  PositionAt position_at_;
  std::vector<std::array<std::uint64_t, kWays>> ways_;
  int longest_ = 0;
  std::vector<std::uint64_t> longest_ranks_;
  std::array<std::vector<std::uint64_t>, kShortLosses> short_losses_;
};

}  // namespace chomp
