// Plays a policy, which moves first, against every defence at once. It needs no solve: the policy wins the
// board if every game ends with the opponent left the poison.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <unordered_set>
#include <vector>

#include "rules/ranking.hpp"
#include "runtime/budget.hpp"

namespace chomp {

struct DefenceVerdict {
  enum class Ending : std::uint8_t { kPoison, kIllegalBite, kNoChoice };
  struct Defeat {
    /// Both sides' legal bites, in turn. No game that beats the policy has fewer.
    std::vector<Bite> bites;
    Position left;
    Ending ending = Ending::kPoison;
  };
  Position start;
  std::uint64_t positions = 0;  ///< That the policy was asked about.
  std::optional<Defeat> defeat;
};

/// The policy is asked about each position once, those of the shortest games first.
class DefenceWalk {
 public:
  /// Throws LimitError past 10,000 cells.
  explicit DefenceWalk(const Position& start);

  /// The next positions, padded with zeros to the start's height. Empty once there is a verdict.
  [[nodiscard]] std::vector<Rows> questions() const;
  /// The policy's bite in each of those, if it has one.
  void answer(std::span<const std::optional<Bite>> bites, const Budget& budget);
  [[nodiscard]] const DefenceVerdict& verdict() const { return verdict_; }

 private:
  /// A position with the policy to move, and the two bites that led to it from an earlier one.
  struct Turn {
    std::uint64_t rank = 0;
    std::size_t earlier = 0;
    Bite own;
    Bite defence;
  };

  [[nodiscard]] Rows rows_at(std::size_t turn) const;
  void add_defences(std::size_t turn, Bite own);
  void lose_at(std::size_t turn, DefenceVerdict::Ending ending);

  DefenceVerdict verdict_;
  Ranking ranking_;
  std::vector<Turn> turns_;
  std::size_t next_ = 0;
  std::size_t round_end_ = 1;  // The turns from `next_` to here come after equally many bites.
  std::unordered_set<std::uint64_t> faced_;
  std::unordered_set<std::uint64_t> left_;
};

}  // namespace chomp
