#pragma once

#include <cstdint>

#include "questions/openings/openings.hpp"

namespace chomp {

/// Holds the openings of every box within a solid one against the rules, two bites deep, by a second solve or
/// from the checkpoint of the first. Returns how many positions it looked at. Throws Error if a rule is
/// broken.
std::uint64_t check_openings(Solver& solver, const Cell& sides, const Openings& openings,
                             const Checkpoint& checkpoint, const Budget& budget);

}  // namespace chomp
