#pragma once

#include "engines/thin/three_rows.hpp"
#include "options.hpp"

namespace chomp::app {

/// The reply to `openings --periods`. It depends on the second rows up to `width` alone.
void print_periods(const ThreeRowState& state, int width, Format format);

}  // namespace chomp::app
