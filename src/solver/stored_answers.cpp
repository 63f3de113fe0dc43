#include "solver/stored_answers.hpp"

#include "engines/block/box_outcomes.hpp"
#include "rules/geometry.hpp"
#include "solver/table_answers.hpp"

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

StoredAnswers::StoredAnswers(const Context& context)
    : reader_(context), shape_(reader_.table().subject().shape()) {}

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
  const auto bare = [](bool is_p) { return Analysis{.outcome = is_p ? Outcome::kP : Outcome::kN}; };
  if (table().holds(needed_box(table(), position))) {
    if (!with_winning_moves) return bare(reader_.is_p(rows_in(shape_, position)));
    const auto wins = [this](const Rows& rows, const auto& visit) {
      if (reader_.is_p(rows)) return;
      for (const TableReader::Win& win : reader_.wins(rows)) visit(win.row, win.length);
    };
    return answer_from_outcomes(shape_, wins, position);
  }
  const Position shape = Position::rectangle(taller_square(table()));
  const FlatBoxOutcomes square(taller_square(table()),
                               [this](std::span<const int> rows) { return reader_.is_p(rows); });
  if (!with_winning_moves) return bare(square.is_p(rows_in(shape, position)));
  return answer_from_outcomes(shape, wins_by([&](std::span<const int> rows) { return square.is_p(rows); }),
                              position);
}

Analysis StoredAnswers::lengths(const Position& position, bool with_moves, const Budget& budget) {
  if (!with_moves) {
    // The look-ups that find the winning bites give the length too.
    std::optional<int> length;
    const auto wins = [&](const Rows& rows, const auto& visit) {
      length = reader_.loss(rows);
      if (length) return;
      for (const TableReader::Win& win : reader_.wins(rows)) {
        visit(win.row, win.length);
        length = std::min(length.value_or(win.loss + 1), win.loss + 1);
      }
    };
    Analysis analysis = answer_from_outcomes(shape_, wins, position);
    analysis.length = length;
    return analysis;
  }
  const LengthSource source = lengths_by([&](const Rows& rows) {
    budget.check();
    return reader_.length(rows);
  });
  return answer_from_lengths(shape_, source, position, true);
}

}  // namespace chomp
