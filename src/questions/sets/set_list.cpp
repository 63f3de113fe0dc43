#include "questions/sets/set_list.hpp"

#include <optional>

#include "questions/sets/set_index.hpp"
#include "runtime/ticker.hpp"

namespace chomp {
namespace {

using MeasuredVisit = std::function<bool(const ListedPosition&, Measures)>;

/// The measures tell the outcomes, so nothing else is solved.
void list_from_measures(const SetQuestion& question, const SetMeasures& measures, const MeasuredVisit& visit,
                        const Budget& budget) {
  const SetIndex index(question.set, budget);
  const ShapeFilter shapes(question.set, question.shapes, question.options.up_to_transpose);
  Ticker ticker(budget, "listing");
  const auto tick = [&] { ticker.tick(); };
  SetWalk walk(question.set);
  for (std::uint64_t rank = 0; shapes.advance(walk, tick);) {
    rank = shapes.admits_all() ? rank + 1 : index.rank(walk.rows());
    ticker.set_fraction(static_cast<double>(rank) / static_cast<double>(index.size()));
    const auto found = measures.at(rank);
    if (!found || question.options.outcome.value_or(found->outcome()) != found->outcome()) continue;
    if (!visit({.row_lengths = walk.shown(), .outcome = found->outcome()}, *found)) return;
  }
  ticker.finish();
}

void list_prepared(Solver& solver, const SetQuestion& question, const MeasuredVisit& visit,
                   const Budget& budget) {
  const SetMeasures measures(solver, question, budget);
  if (question.needs_measures() && question.options.outcome_only) {
    if (solver.is_solving()) list_from_measures(question, measures, visit, budget);
    return;
  }
  std::optional<SetIndex> index;
  if (question.needs_measures() && solver.is_solving()) index.emplace(question.set, budget);
  const ListVisit add_measures = [&](const ListedPosition& position) {
    const auto found = measures.at(index ? index->rank(position.row_lengths) : 0);
    return !found || visit(position, *found);
  };
  solver.solve(
      ListQuery{
          .set = question.set, .options = question.options, .visit = add_measures, .shapes = question.shapes},
      budget);
}

}  // namespace

void list_set(Solver& solver, const SetQuestion& question, const MeasuredVisit& visit, const Budget& budget) {
  const SetQuestion prepared = question.prepared(budget);
  const auto list = [&](const Budget& own) { list_prepared(solver, prepared, visit, own); };
  if (prepared.needs_measures()) refuse_at_once(solver, "the list", budget, list);
  list(budget);
}

void list_set(Solver& solver, const SetQuestion& question, const ListVisit& visit, const Budget& budget) {
  list_set(
      solver, question, [&](const ListedPosition& position, Measures /*none*/) { return visit(position); },
      budget);
}

}  // namespace chomp
