#pragma once

#include <functional>

#include "questions/sets/set_question.hpp"

namespace chomp {

/// Calls `visit` in order, on the calling thread, until it returns false. The positions are written as in the
/// set without its sides of 1. Throws LimitError if no plan fits.
void list_set(Solver& solver, const SetQuestion& question,
              const std::function<bool(const ListedPosition&, Measures)>& visit, const Budget& budget);
void list_set(Solver& solver, const SetQuestion& question, const ListVisit& visit, const Budget& budget);

}  // namespace chomp
