// Highway's shared library calibrates a timer for benchmarks as it loads, which takes a fifth of a short run.
// The program never uses that timer, and the loader prefers the program's definition to the library's.
#include <cstdint>

namespace hwy::platform {

// NOLINTNEXTLINE(readability-identifier-naming, misc-use-internal-linkage): the library fixes the name.
std::uint64_t TimerResolution() { return 0; }

}  // namespace hwy::platform
