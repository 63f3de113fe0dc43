#include "planner/look_ups.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <optional>

#include "rules/geometry.hpp"
#include "rules/score.hpp"
#include "rules/winning_bites.hpp"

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

/// Calls visit(row, length, rows_left) for each bite that takes at most so many cells.
template <typename Visit>
void for_each_bite_of_at_most(int cells, const Rows& rows, const Visit& visit) {
  for (Level row = 0; row < rows.size() && rows[row] > 0; ++row) {
    Rows left = rows;
    int taken = 0;
    for (int kept = rows[row]; kept-- > (row == 0 ? 1 : 0);) {
      for (Level below = row; below < left.size() && left[below] > kept; ++below, ++taken) left[below] = kept;
      if (taken > cells) break;
      visit(row, kept, left);
    }
  }
}

}  // namespace

Position essential_shape(const Position& position) {
  const Position flat = lying_flat(position);
  auto rows = flat.row_lengths();
  const std::int64_t longest_p = std::max<std::int64_t>(row_length(flat, 2), 1) + flat.cells() - flat.cols();
  rows.front() = std::min(rows.front(), longest_p + 1);
  return Position(std::move(rows));
}

bool covers(const Position& shape, const Position& essential) {
  return contains(shape, essential) ||
         (essential.cols() <= shape.rows() && contains(shape, essential.transposed()));
}

LookUps LookUps::of_outcomes(const IsP& is_p) {
  LookUps look_ups = of_lengths([is_p](const Rows& rows) { return is_p(rows) ? 0 : 1; });
  look_ups.is_p = is_p;
  return look_ups;
}

LookUps LookUps::of_bites(const std::function<int(const Rows&)>& value, const Bites& for_each_bite) {
  return {.is_p = [value](std::span<const int> rows) { return value({rows.begin(), rows.end()}) % 2 == 0; },
          .value = value,
          .for_each_bite = for_each_bite,
          .for_each_win = for_each_bite,
          .for_each_best_bite = for_each_bite};
}

LookUps LookUps::of_lengths(const std::function<int(const Rows&)>& length) {
  return of_bites(length, [length](const Rows& rows, const BiteVisit& visit) {
    for_each_bite_of_at_most(std::numeric_limits<int>::max(), rows,
                             [&](Level row, int kept, const Rows& left) { visit(row, kept, length(left)); });
  });
}

LookUps LookUps::of_losses(const Loss& loss, const Bites& for_each_win) {
  const auto length = [loss, for_each_win](const Rows& rows) {
    if (const auto own = loss(rows)) return *own;
    int quickest = std::numeric_limits<int>::max();
    for_each_win(rows,
                 [&](Level /*row*/, int /*kept*/, int left) { quickest = std::min(quickest, left + 1); });
    return quickest;
  };
  LookUps look_ups = of_lengths(length);
  look_ups.is_p = [loss](std::span<const int> rows) { return loss(rows).has_value(); };
  look_ups.for_each_win = [loss, for_each_win](const Rows& rows, const BiteVisit& visit) {
    if (!loss(rows)) for_each_win(rows, visit);
  };
  look_ups.for_each_best_bite = [loss, for_each_win, length](const Rows& rows, const BiteVisit& visit) {
    const auto own = loss(rows);
    if (!own) {
      for_each_win(rows, visit);
      return;
    }
    // A game is shorter than its cells are many, which rules out large bites.
    for_each_bite_of_at_most(std::reduce(rows.begin(), rows.end()) - *own, rows,
                             [&](Level row, int kept, const Rows& left) { visit(row, kept, length(left)); });
  };
  return look_ups;
}

PlacedBoard::PlacedBoard(const Position& position, const Position& essential, const Position& shape)
    : position_(position), turned_(is_tall(position)) {
  const bool fits_as_it_is = contains(shape, essential);
  rows_ = fits_as_it_is ? to_rows(essential) : to_rows(essential.transposed());
  if (!fits_as_it_is) turned_ = !turned_;
}

Bite PlacedBoard::orient(Bite bite) const { return turned_ ? transposed(bite) : bite; }

Bite PlacedBoard::bite(Level row, int length) const {
  return orient({.row = static_cast<std::int64_t>(row) + 1, .column = length + 1});
}

GameAnalysis PlacedBoard::winning_moves(const IsP& is_p) const {
  std::vector<Bite> wins;
  if (!is_p(rows_))
    for_each_winning_bite(rows_, is_p, [&](Level row, int length) { wins.push_back(bite(row, length)); });
  return GameAnalysis::of_wins(wins);
}

GameAnalysis PlacedBoard::lengths(const LookUps& look_ups) const {
  std::vector<GameMove> wins;
  look_ups.for_each_win(rows_, [&](Level row, int length, int left) {
    if (left % 2 == 0) wins.push_back(RankedBite(bite(row, length), left).move());
  });
  GameAnalysis analysis = GameAnalysis::of_wins(std::move(wins));
  analysis.length = look_ups.value(rows_);
  return analysis;
}

GameAnalysis PlacedBoard::all_moves(const LookUps& look_ups) const {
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

std::vector<Cell> PlacedBoard::best_play(const LookUps& look_ups) const {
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

}  // namespace chomp
