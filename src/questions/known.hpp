// Adding to what is known, within a request. Known::add() and Known::add_certificate() say what these do.
#pragma once

#include <span>
#include <string_view>

#include "chomp/known.hpp"
#include "planner/solver.hpp"

namespace chomp {

class KnownEditor {
 public:
  static void add(Known& known, std::span<const Position> positions, Solver& solver, const Budget& budget);
  static void add_certificate(Known& known, std::string_view text, const Budget& budget);
};

}  // namespace chomp
