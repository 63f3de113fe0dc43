// Debian's nauty loads cliquer, which is under the GPL, for two functions that chomp never calls:
// find_clique() and find_indset(). A wheel holds this library in its place, as the loader wants a definition
// of each name.
#include <cstdlib>

extern "C" {
void clique_unweighted_find_single() { std::abort(); }
void graph_free() { std::abort(); }
void graph_new() { std::abort(); }
}
