// Reads the analysis of one board out of the values of the positions below some shape.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "planner/game_analysis.hpp"
#include "rules/ranking.hpp"

namespace chomp {

/// The smallest shape that a solve must cover to answer for the position: it lies flat, and its first row is
/// no longer than matters.
///
/// Under fixed lower rows at most one first row is P. Each shorter one that is N owes that to a different
/// bite in the lower rows. So past the second row's length plus the lower rows' cells, all first rows have
/// one value, here and in every position that play can reach.
Position essential_shape(const Position& position);

/// Whether the values below the shape can answer for a position with this essential shape, either way round.
bool covers(const Position& shape, const Position& essential);

using IsP = std::function<bool(std::span<const int>)>;
/// Gets a bite as its row and the length that it cuts that row to, and the value that it leaves.
using BiteVisit = std::function<void(Level row, int length, int value_left)>;

/// The values below a shape. A value is the length of the game. Without lengths it is 0 for P and 1 for N, so
/// that even always means P.
struct LookUps {
  using Bites = std::function<void(const Rows&, const BiteVisit&)>;
  using Loss = std::function<std::optional<int>(std::span<const int>)>;

  IsP is_p;
  std::function<int(const Rows&)> value;
  Bites for_each_bite;
  // Where only P-positions are stored, these two take far less than all bites would. Each may visit more.
  Bites for_each_win;
  /// The bites that leave a game one shorter.
  Bites for_each_best_bite;
  double seconds_per_value = 5e-8;

  /// For values that cost as little for one bite as for another.
  static LookUps of_bites(const std::function<int(const Rows&)>& value, const Bites& for_each_bite);
  /// These take a look-up for each bite.
  static LookUps of_outcomes(const IsP& is_p);
  static LookUps of_lengths(const std::function<int(const Rows&)>& length);
  /// From the lengths of P-positions alone: `loss` gives nothing for an N-position, and `for_each_win` is
  /// asked only of those.
  static LookUps of_losses(const Loss& loss, const Bites& for_each_win);
};

/// Calls visit(row, length, rank) for each bite, with the rank of what it leaves. It takes one step for each.
template <typename Visit>
void for_each_ranked_bite(const Ranking& ranking, const Rows& rows, const Visit& visit) {
  const std::uint64_t rank = ranking.rank(rows);
  Level bottom = rows.size();
  for (int length = 0; length < rows.front(); ++length) {
    while (rows[bottom - 1] <= length) --bottom;
    std::uint64_t child = rank;
    for (Level row = bottom; row-- > (length == 0 ? 1 : 0);) {
      child -= ranking.before(row, rows[row]) - ranking.before(row, length);
      visit(row, length, child);
    }
  }
}

/// A position as it lies within a shape that covers it.
class PlacedBoard {
 public:
  PlacedBoard(const Position& position, const Position& essential, const Position& shape);

  [[nodiscard]] const Rows& rows() const { return rows_; }
  /// The position's own bite that cuts a row of rows() to this length.
  [[nodiscard]] Bite bite(Level row, int length) const;

  // These leave `method` and `unknown` empty.
  [[nodiscard]] GameAnalysis winning_moves(const IsP& is_p) const;
  /// With the lengths of the position and of its winning moves.
  [[nodiscard]] GameAnalysis lengths(const LookUps& look_ups) const;
  [[nodiscard]] GameAnalysis all_moves(const LookUps& look_ups) const;
  [[nodiscard]] std::vector<Cell> best_play(const LookUps& look_ups) const;

 private:
  /// From the bites of rows() to the position's, or back.
  [[nodiscard]] Bite orient(Bite bite) const;

  const Position& position_;
  Rows rows_;
  bool turned_;
};

}  // namespace chomp
