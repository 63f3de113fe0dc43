#include "runtime/launch.hpp"

#include <cstdlib>
#include <string_view>

#include "chomp/error.hpp"

namespace chomp {

// NOLINTBEGIN(concurrency-mt-unsafe): nothing changes the environment
bool is_launched() {
  for (const char* size : {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE"}) {
    if (const char* value = std::getenv(size)) return std::string_view(value) != "1";
  }
  // Under PMIx, as with srun --mpi=pmix, only MPI itself can tell the size.
  return std::getenv("PMIX_RANK") != nullptr;
}
// NOLINTEND(concurrency-mt-unsafe)

#ifndef CHOMP_HAS_MPI
std::unique_ptr<Job> join_job() {
  throw Error("this chomp was built without MPI: install Open MPI (libopenmpi-dev), and build it again");
}
#endif

}  // namespace chomp
