#include "analysis/stored_answers.hpp"

#include "analysis/table_answers.hpp"
#include "board/geometry.hpp"
#include "sieve/box_outcomes.hpp"

namespace chomp {
namespace {

/// The flat box of all that a table must hold to answer for the position.
Box needed_box(const Table& table, const Position& position) {
  const Box own = lying_flat(Box{.rows = position.rows(), .cols = position.cols()});
  if (table.holds(own)) return own;
  const Position essential = essential_shape(position);
  return lying_flat(Box{.rows = essential.rows(), .cols = essential.cols()});
}

Box taller_square(const Table& table) { return {.rows = table.box().rows + 1, .cols = table.box().rows + 1}; }

}  // namespace

StoredAnswers::StoredAnswers(std::shared_ptr<const Table> table)
    : reader_(std::move(table)), shape_(reader_.table().subject().shape()) {}

bool StoredAnswers::has_outcome(const Table& table, const Position& position) {
  return table.holds(sieved_box(needed_box(table, position)));
}

bool StoredAnswers::has_lengths(const Table& table, const Position& position, const Known& known) {
  return table.holds(needed_box(table, position)) && table.subject().has_lengths_under(known);
}

Estimate StoredAnswers::estimate(const Position& position, bool with_best_play) {
  const auto cells = static_cast<double>(essential_shape(position).cells());
  return estimate_look_ups(with_best_play ? cells * cells * cells / 32 : cells);
}

Analysis StoredAnswers::outcomes(const Position& position, bool with_winning_moves) {
  const auto answer = [&](const Position& shape, const IsP& is_p) -> Analysis {
    if (with_winning_moves) return answer_from_outcomes(shape, is_p, position);
    return {.outcome = is_p(rows_in(shape, position)) ? Outcome::kP : Outcome::kN};
  };
  const auto is_stored_p = [this](std::span<const int> rows) { return reader_.is_p(rows); };
  if (table().holds(needed_box(table(), position))) return answer(shape_, is_stored_p);
  const FlatBoxOutcomes square(taller_square(table()), is_stored_p);
  return answer(Position::rectangle(taller_square(table())),
                [&](std::span<const int> rows) { return square.is_p(rows); });
}

Analysis StoredAnswers::lengths(const Position& position, bool with_moves, const Budget& budget) {
  if (!with_moves) {
    Analysis analysis = outcomes(position, true);
    analysis.length = reader_.length(rows_in(shape_, position));
    return analysis;
  }
  const auto for_each_bite = [&](const Rows& rows, const LengthSource::BiteVisit& visit) {
    for (Level row = 0; row < rows.size(); ++row) {
      Rows left = rows;
      for (int length = rows[row]; length-- > (row == 0 ? 1 : 0);) {
        budget.check();
        cut(left, row, length);
        visit(row, length, reader_.length(left));
      }
    }
  };
  const LengthSource source{.length = [this](const Rows& rows) { return reader_.length(rows); },
                            .for_each_bite = for_each_bite};
  return answer_from_lengths(shape_, source, position, true);
}

}  // namespace chomp
