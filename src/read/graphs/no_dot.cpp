// Stands in for dot.cpp where Graphviz is missing.
#include "read/graphs/many_graphs.hpp"

namespace chomp {

void read_dot(LineReader& /*reader*/, const PosetOptions& /*options*/, const Visit<ReadPoset>& /*visit*/) {
  throw InputError("this chomp was built without Graphviz (libgraphviz-dev), so it reads no DOT");
}

}  // namespace chomp
