#pragma once

#include <functional>

#include "questions/sets/set_question.hpp"

namespace chomp {

using ListVisit = std::function<bool(const ListedPosition&)>;
using MeasuredVisit = std::function<bool(const ListedPosition&, Measures)>;

/// Its run calls `visit` in order, on the calling thread, until that returns false. The positions are written
/// as in the set without its sides of 1.
Planned<void> plan_list(Solver& solver, const SetQuestion& question, const MeasuredVisit& visit,
                        const Budget& budget);
Planned<void> plan_list(Solver& solver, const SetQuestion& question, const ListVisit& visit,
                        const Budget& budget);

}  // namespace chomp
