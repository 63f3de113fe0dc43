#pragma once

#include "options.hpp"
#include "thin/three_rows.hpp"

namespace chomp::app {

/// The reply to `openings --periods`. It depends on the second rows up to `width` alone.
void print_periods(const ThreeRowState& state, int width, Format format);

}  // namespace chomp::app
