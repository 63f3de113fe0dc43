#include "analysis/table_answers.hpp"

#include <algorithm>
#include <tuple>

#include "board/geometry.hpp"
#include "board/winning_bites.hpp"

namespace chomp {
namespace {

/// A position as a table holds it.
struct Placed {
  Rows rows;
  bool turned = false;

  /// From the table's bites to the user's, or back.
  [[nodiscard]] Bite orient(Bite bite) const { return turned ? transposed(bite) : bite; }
  [[nodiscard]] Bite bite(Level row, int length) const {
    return orient({.row = static_cast<std::int64_t>(row) + 1, .column = length + 1});
  }
};

Placed place(const Position& position, const Position& shape) {
  const Position essential = essential_shape(position);
  if (contains(shape, essential)) return {.rows = to_rows(essential), .turned = is_tall(position)};
  return {.rows = to_rows(essential.transposed()), .turned = !is_tall(position)};
}

std::vector<Move> moves_in(const LengthTable& table, const Placed& placed) {
  const Ranking& ranking = table.ranking();
  const Rows& rows = placed.rows;
  const std::uint64_t rank = ranking.rank(rows);
  std::vector<Move> moves;
  Level bottom = rows.size();
  for (int length = 0; length < rows.front(); ++length) {
    while (rows[bottom - 1] <= length) --bottom;
    std::uint64_t child = rank;
    for (Level row = bottom; row-- > (length == 0 ? 1 : 0);) {
      child -= ranking.before(row, rows[row]) - ranking.before(row, length);
      const int left = table.length_at(child);
      moves.push_back({.bite = placed.bite(row, length), .outcome = outcome_of(left), .length = left});
    }
  }
  return moves;
}

std::vector<Bite> best_line(const LengthTable& table, Placed placed) {
  std::vector<Bite> line;
  while (table.length(placed.rows) > 0) {
    line.push_back(std::ranges::min(moves_in(table, placed), is_better).bite);
    const Bite bite = placed.orient(line.back());
    cut(placed.rows, static_cast<Level>(bite.row - 1), static_cast<int>(bite.column - 1));
  }
  return line;
}

Analysis with_winning_moves(Outcome outcome, std::vector<Bite> bites) {
  Analysis analysis;
  std::ranges::sort(bites);
  analysis.outcome = outcome;
  analysis.winning_moves = std::move(bites);
  analysis.winning_moves_complete = true;
  return analysis;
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

Analysis answer_from_lengths(const LengthTable& table, const Position& position, bool with_moves) {
  const Placed placed = place(position, to_position(table.ranking().shape()));
  const int length = table.length(placed.rows);
  std::vector<Move> moves = moves_in(table, placed);
  std::vector<Bite> winning;
  for (const Move& move : moves) {
    if (move.outcome == Outcome::kP) winning.push_back(move.bite);
  }
  Analysis analysis = with_winning_moves(outcome_of(length), std::move(winning));
  analysis.length = length;
  if (!with_moves) return analysis;

  // Bites in the part of an arm that the table lacks change nothing.
  const Position held = to_position(placed.rows);
  for (const Bite bite : legal_bites(position)) {
    if (!held.allows(placed.orient(bite)))
      moves.push_back({.bite = bite, .outcome = Outcome::kN, .length = length});
  }
  analysis.moves = std::move(moves);
  analysis.line = best_line(table, placed);
  return analysis;
}

Analysis answer_from_outcomes(const Position& shape, const std::function<bool(std::span<const int>)>& is_p,
                              const Position& position) {
  const Placed placed = place(position, shape);
  if (is_p(placed.rows)) return with_winning_moves(Outcome::kP, {});
  std::vector<Bite> winning;
  for_each_winning_bite(placed.rows, is_p,
                        [&](Level row, int length) { winning.push_back(placed.bite(row, length)); });
  return with_winning_moves(Outcome::kN, std::move(winning));
}

bool is_better(const Move& first, const Move& second) {
  const auto key = [](const Move& move) {
    const bool loses = move.outcome == Outcome::kN;
    return std::tuple(loses, move.length.value_or(0) * (loses ? -1 : 1), move.bite);
  };
  return key(first) < key(second);
}

}  // namespace chomp
