#include "solver/table_answers.hpp"

#include <algorithm>
#include <tuple>

#include "rules/geometry.hpp"
#include "rules/winning_bites.hpp"
#include "solver/closed_forms.hpp"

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

std::vector<Move> moves_in(const LengthSource& source, const Placed& placed) {
  std::vector<Move> moves;
  source.for_each_bite(placed.rows, [&](Level row, int length, int left) {
    moves.push_back({.bite = placed.bite(row, length), .outcome = outcome_of(left), .length = left});
  });
  return moves;
}

std::vector<Bite> best_line(const LengthSource& source, Placed placed) {
  std::vector<Bite> line;
  while (source.length(placed.rows) > 0) {
    const std::vector<Move> moves = moves_in(source, placed);
    if (moves.empty()) break;
    line.push_back(std::ranges::min(moves, is_better_bite).bite);
    const Bite bite = placed.orient(line.back());
    cut(placed.rows, static_cast<Level>(bite.row - 1), static_cast<int>(bite.column - 1));
  }
  return line;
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

LengthSource lengths_in(const LengthTable& table) {
  const auto for_each_bite = [&table](const Rows& rows, const LengthSource::BiteVisit& visit) {
    const Ranking& ranking = table.ranking();
    const std::uint64_t rank = ranking.rank(rows);
    Level bottom = rows.size();
    for (int length = 0; length < rows.front(); ++length) {
      while (rows[bottom - 1] <= length) --bottom;
      std::uint64_t child = rank;
      for (Level row = bottom; row-- > (length == 0 ? 1 : 0);) {
        child -= ranking.before(row, rows[row]) - ranking.before(row, length);
        visit(row, length, table.length_at(child));
      }
    }
  };
  return {.length = [&table](const Rows& rows) { return table.length(rows); },
          .for_each_bite = for_each_bite};
}

LengthSource lengths_by(const std::function<int(const Rows&)>& length_of_rows) {
  const auto for_each_bite = [length_of_rows](const Rows& rows, const LengthSource::BiteVisit& visit) {
    for (Level row = 0; row < rows.size() && rows[row] > 0; ++row) {
      Rows left = rows;
      for (int length = rows[row]; length-- > (row == 0 ? 1 : 0);) {
        cut(left, row, length);
        visit(row, length, length_of_rows(left));
      }
    }
  };
  return {.length = length_of_rows, .for_each_bite = for_each_bite};
}

Rows rows_in(const Position& shape, const Position& position) { return place(position, shape).rows; }

Analysis answer_from_lengths(const Position& shape, const LengthSource& source, const Position& position,
                             bool with_moves) {
  const Placed placed = place(position, shape);
  const int length = source.length(placed.rows);
  std::vector<Move> moves = moves_in(source, placed);
  std::vector<Bite> winning;
  for (const Move& move : moves) {
    if (move.outcome == Outcome::kP) winning.push_back(move.bite);
  }
  Analysis analysis = with_winning_moves(std::move(winning));
  analysis.length = length;
  if (!with_moves) return analysis;

  // Bites in the part of an arm that the table lacks change nothing.
  const Position held = to_position(placed.rows);
  for (const Bite bite : legal_bites(position)) {
    if (!held.allows(placed.orient(bite)))
      moves.push_back({.bite = bite, .outcome = Outcome::kN, .length = length});
  }
  analysis.moves = std::move(moves);
  analysis.line = best_line(source, placed);
  return analysis;
}

WinSource wins_by(std::function<bool(std::span<const int>)> is_p) {
  return [is_p = std::move(is_p)](const Rows& rows, const auto& visit) {
    if (!is_p(rows)) for_each_winning_bite(rows, is_p, visit);
  };
}

Analysis answer_from_outcomes(const Position& shape, const WinSource& source, const Position& position) {
  const Placed placed = place(position, shape);
  std::vector<Bite> winning;
  source(placed.rows, [&](Level row, int length) { winning.push_back(placed.bite(row, length)); });
  return with_winning_moves(std::move(winning));
}

bool is_better_bite(const Move& first, const Move& second) {
  const auto key = [](const Move& move) {
    const bool loses = move.outcome == Outcome::kN;
    return std::tuple(loses, move.length.value_or(0) * (loses ? -1 : 1), move.bite);
  };
  return key(first) < key(second);
}

}  // namespace chomp
