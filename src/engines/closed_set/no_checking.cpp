#include "engines/closed_set/checking.hpp"

namespace chomp {

ClosureCheck closure_check() { return nullptr; }

}  // namespace chomp
