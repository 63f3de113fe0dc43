// The openings of boxes with few rows, or few columns. Each solve throws LimitError if it is refused.
#pragma once

#include <filesystem>
#include <optional>

#include "chomp/box.hpp"
#include "engines/thin/plane_sieve.hpp"
#include "engines/thin/three_rows.hpp"

namespace chomp {

/// For one row too.
Estimate estimate_two_row_openings(Box box, const Budget& budget);
BoxOpenings two_row_openings(Box box, const Budget& budget);

/// A solve with a checkpoint starts from what the file holds, and keeps it up to date.
using Checkpoint = std::optional<std::filesystem::path>;
Estimate estimate_three_row_box(Box box, const Budget& budget, const Checkpoint& checkpoint = {});
ThreeRows solve_three_row_box(Box box, const Budget& budget, const Checkpoint& checkpoint = {});
BoxOpenings three_row_openings(Box box, const ThreeRows& solved, const Budget& budget);

/// The plan is for the box lying flat.
BoxOpenings plane_openings(Box box, const PlanePlan& plan, const Budget& budget);

}  // namespace chomp
