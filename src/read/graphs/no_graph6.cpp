// Stands in for graph6.cpp where nauty is missing.
#include "chomp/error.hpp"
#include "read/graphs/many_graphs.hpp"

namespace chomp {

bool is_whole_graph6(std::string_view /*text*/) { return true; }

ReadPoset read_graph6(std::string_view /*text*/, const PosetOptions& /*options*/, const Budget& /*budget*/) {
  throw InputError(
      worded("this chomp was built without nauty (libnauty2-dev), so it reads no graph6; if these are names, "
             "say {--read-as edges}"));
}

}  // namespace chomp
