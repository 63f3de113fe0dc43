// Stands in for dot.cpp where Graphviz is missing.
#include "chomp/error.hpp"
#include "read/graphs/dot.hpp"

namespace chomp {

std::vector<ReadPoset> read_dot(std::string_view /*text*/, const PosetOptions& /*options*/,
                                const Budget& /*budget*/) {
  throw InputError("this chomp was built without Graphviz (libgraphviz-dev), so it reads no DOT");
}

}  // namespace chomp
