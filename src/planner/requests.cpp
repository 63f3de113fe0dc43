#include "planner/requests.hpp"

namespace chomp {

const SharedKnown& nothing_known() {
  static const Known kNothing;
  // It owns nothing, so that threads need not share a count of its users.
  static const SharedKnown kShared(SharedKnown(), &kNothing);
  return kShared;
}

Set::Set(const PositionSet& set) : top_(set.cells) {
  if (set.is_solid()) top_ = set.whole();
  if (set.sides.size() == 2) top_ = set.whole().position();
}

std::optional<Box> Set::box() const {
  if (shape() == nullptr || !is_rectangle(*shape())) return std::nullopt;
  return Box{.rows = shape()->rows(), .cols = shape()->cols()};
}

}  // namespace chomp
