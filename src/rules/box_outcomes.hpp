// Outcomes in a box, from a solve of as little of it as symmetry allows.
//
// A tall box is solved lying flat. A square of side n is solved as n-1 rows of n: what has n rows and fewer
// columns is the transpose of something there, and what has n of both is won at (2,2), or is the bare L.
#pragma once

#include "rules/geometry.hpp"

namespace chomp {

/// The flat box that has to be sieved.
inline Box sieved_box(Box box) {
  if (box.rows == box.cols && box.rows > 1) return {.rows = box.rows - 1, .cols = box.cols};
  return lying_flat(box);
}

}  // namespace chomp
