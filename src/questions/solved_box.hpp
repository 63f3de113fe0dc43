#pragma once

#include <optional>
#include <span>

#include "planner/solver.hpp"

namespace chomp {

/// Throws LimitError past 32,767 cells, so that every length and row fits in 16 bits.
Box checked_box(Box box);

struct BoxRequest {
  Box box;
  SharedKnown known = nothing_known();
  bool outcome_only = false;
  /// How many lengths will be asked for, if that can be foreseen. For many, a solve keeps every length, and a
  /// table gives way to it.
  std::optional<double> lengths_wanted;
};

/// The value of every position of a box, from a solve or a table. One thread at a time.
///
/// A value is the length of the game. Without lengths it is 0 for P and 1 for N, so that even always means P.
/// Positions are rows, padded with zeros to the box's height; they must fit, and hold the poison.
class SolvedBox {
 public:
  static Planned<SolvedBox> plan(Solver& solver, const BoxRequest& request, const Budget& budget);

  [[nodiscard]] Box box() const { return box_; }
  [[nodiscard]] std::size_t cells() const { return static_cast<std::size_t>(box_.rows * box_.cols); }
  /// Of the box as it stands.
  [[nodiscard]] const Ranking& ranking() const { return ranking_; }
  [[nodiscard]] bool has_lengths() const { return has_lengths_; }
  /// About how long value() takes.
  [[nodiscard]] double seconds_per_value() const { return flat_->seconds_per_value; }

  bool is_p(const Rows& rows);
  int value(const Rows& rows);
  /// For each cell of the box, row by row: the value that a bite there leaves, or -1 if it is no legal bite.
  void bite_values(const Rows& rows, std::span<int> values);
  /// Takes the bite at the cell with that index.
  void bite(Rows& rows, std::size_t cell) const;

 private:
  SolvedBox(const BoxRequest& request, SharedLookUps flat);
  const Rows& lying_flat(const Rows& rows);

  Box box_;
  bool has_lengths_;
  SharedLookUps flat_;
  Ranking ranking_;
  Rows turned_;
};

}  // namespace chomp
