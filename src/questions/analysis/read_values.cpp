#include "questions/analysis/read_values.hpp"

#include <algorithm>
#include <limits>
#include <optional>

#include "rules/score.hpp"

namespace chomp {
namespace {

/// Sorts as is_better() does, and far quicker than a GameMove.
struct RankedBite {
  int merit = 0;
  Bite bite;
  int length_left = 0;

  RankedBite(Bite taken, int left)
      : merit(left % 2 == 0 ? left : std::numeric_limits<int>::max() - left),
        bite(taken),
        length_left(left) {}
  [[nodiscard]] GameMove move() const {
    return {.cell = cell_of(bite), .outcome = outcome_of(length_left), .length = length_left};
  }
  friend auto operator<=>(const RankedBite&, const RankedBite&) = default;
};

/// A position as it lies within a shape that covers it.
class PlacedBoard {
 public:
  PlacedBoard(const Position& position, const Position& essential, const Position& shape)
      : position_(position) {
    const bool fits_as_it_is = contains(shape, essential);
    rows_ = fits_as_it_is ? to_rows(essential) : to_rows(essential.transposed());
    turned_ = is_tall(position) == fits_as_it_is;
  }

  [[nodiscard]] const Rows& rows() const { return rows_; }

  [[nodiscard]] GameAnalysis winning_moves(const LookUps& look_ups, bool with_lengths) const {
    std::vector<GameMove> wins;
    int quickest = std::numeric_limits<int>::max();
    look_ups.for_each_win(rows_, [&](Level row, int length, int left) {
      if (left % 2 == 1) return;
      wins.push_back({.cell = cell_of(bite(row, length)), .outcome = Outcome::kP});
      if (with_lengths) wins.back().length = left;
      quickest = std::min(quickest, left);
    });
    GameAnalysis analysis = GameAnalysis::of_wins(std::move(wins));
    if (with_lengths)
      analysis.length = analysis.outcome == Outcome::kP ? look_ups.value(rows_) : quickest + 1;
    return analysis;
  }

  [[nodiscard]] GameAnalysis all_moves(const LookUps& look_ups) const {
    const int own_length = look_ups.value(rows_);
    std::vector<RankedBite> bites;
    bites.reserve(static_cast<std::size_t>(position_.cells()));
    look_ups.for_each_bite(
        rows_, [&](Level row, int length, int left) { bites.emplace_back(bite(row, length), left); });
    if (std::ssize(bites) + 1 < position_.cells()) {
      // Bites in the part of an arm that the shape lacks change nothing.
      const Position held = to_position(rows_);
      for (const Bite far : legal_bites(position_)) {
        if (!held.allows(orient(far))) bites.emplace_back(far, own_length);
      }
    }
    std::ranges::sort(bites);
    std::vector<GameMove> moves;
    moves.reserve(bites.size());
    for (const RankedBite& ranked : bites) moves.push_back(ranked.move());
    GameAnalysis analysis = GameAnalysis::of_moves(std::move(moves));
    analysis.length = own_length;  // A known position is lost in 0, whatever its moves leave.
    return analysis;
  }

  [[nodiscard]] std::vector<Cell> best_play(const LookUps& look_ups) const {
    std::vector<Cell> line;
    Rows rows = rows_;
    for (int length = look_ups.value(rows); length > 0; --length) {
      std::optional<Bite> first;
      look_ups.for_each_best_bite(rows, [&](Level row, int kept, int left) {
        if (left == length - 1) first = std::min(bite(row, kept), first.value_or(bite(row, kept)));
      });
      if (!first) break;
      line.push_back(cell_of(*first));
      const Bite taken = orient(*first);
      cut(rows, static_cast<Level>(taken.row - 1), static_cast<int>(taken.column - 1));
    }
    return line;
  }

 private:
  /// From the bites of rows() to the position's, or back.
  [[nodiscard]] Bite orient(Bite bite) const { return turned_ ? transposed(bite) : bite; }
  /// The position's own bite that cuts a row of rows() to this length.
  [[nodiscard]] Bite bite(Level row, int length) const {
    return orient({.row = static_cast<std::int64_t>(row) + 1, .column = length + 1});
  }

  const Position& position_;
  Rows rows_;
  bool turned_ = false;
};

}  // namespace

Position essential_shape(const Position& position) {
  const Position flat = lying_flat(position);
  auto rows = flat.row_lengths();
  const std::int64_t longest_p = std::max<std::int64_t>(row_length(flat, 2), 1) + flat.cells() - flat.cols();
  rows.front() = std::min(rows.front(), longest_p + 1);
  return Position(std::move(rows));
}

GameAnalysis read_board(const Position& position, const Position& essential, Value value, Detail detail,
                        const LookUps& look_ups) {
  const PlacedBoard board(position, essential, look_ups.shape ? *look_ups.shape : essential);
  const bool with_lengths = value == Value::kLength;
  GameAnalysis analysis;
  if (detail == Detail::kVerdict) {
    const int own = look_ups.value(board.rows());
    analysis.outcome = outcome_of(own);
    if (with_lengths) analysis.length = own;
  } else if (detail == Detail::kWinningMoves || !with_lengths) {
    analysis = board.winning_moves(look_ups, with_lengths);
  } else {
    analysis = board.all_moves(look_ups);
    if (detail == Detail::kBestPlay) analysis.line = board.best_play(look_ups);
  }
  analysis.method = look_ups.method;
  return analysis;
}

GameAnalysis read_solid(const Solid& solid, Value value, const LookUps& look_ups) {
  const auto moves_from = [&](const Solid& position) {
    std::vector<GameMove> moves;
    for (auto& [cell, left] : look_ups.bites_of(position)) {
      moves.push_back(value == Value::kGrundy
                          ? move_by_grundy(std::move(cell), left)
                          : GameMove{.cell = std::move(cell), .outcome = outcome_of(left), .length = left});
    }
    return moves;
  };
  GameAnalysis analysis = GameAnalysis::of_moves(moves_from(solid));
  analysis.method = look_ups.method;
  if (value == Value::kGrundy) return analysis;
  std::vector<Cell>& line = analysis.line.emplace();
  for (Solid left = solid; std::ranges::max(left.sides()) > 1; left = left.after(line.back()))
    line.push_back(std::ranges::min(moves_from(left), is_better).cell);
  return analysis;
}

}  // namespace chomp
