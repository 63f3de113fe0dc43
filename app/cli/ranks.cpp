#include "cli/ranks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <thread>

#include "cli/console.hpp"
#include "cli/modules.hpp"
#include "runtime/machine.hpp"

namespace chomp::app {
namespace {

/// Whether a launcher has started this process as one of several.
bool is_launched() {
  // NOLINTBEGIN(concurrency-mt-unsafe): nothing changes the environment
  for (const char* size : {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE"}) {
    if (const char* value = std::getenv(size)) return std::string_view(value) != "1";
  }
  // Under PMIx, as with srun --mpi=pmix, only MPI itself can tell the size.
  return std::getenv("PMIX_RANK") != nullptr;
  // NOLINTEND(concurrency-mt-unsafe)
}

}  // namespace

void Ranks::join(Context& limits) {
  if (!is_launched()) return;
  job_ = entry_of<JoinJob>("mpi", "Open MPI")();
  const auto neighbours = static_cast<unsigned>(job_->ranks_on_machine());
  // A rank that is bound to some cores has those to itself.
  if (limits.threads == 0)
    limits.threads = std::clamp(std::thread::hardware_concurrency() / neighbours, 1U, available_cores());
  if (limits.memory_bytes == 0 && neighbours > 1) limits.memory_bytes = available_memory() / neighbours;
}

Cluster& Ranks::cluster() {
  if (job_) return *job_;
  return alone_;
}

void Ranks::report_failure(std::string_view message) {
  break_off();
  if (cluster().rank() == 0) {
    say(message);
    return;
  }
  // Most failures strike all ranks alike. Rank 0 then reports it, and ends the job before the others speak.
  std::this_thread::sleep_for(std::chrono::seconds(2));
  say(fmt::format("rank {}: {}", cluster().rank(), message));
}

void Ranks::leave(ExitStatus status) {
  if (!job_) return;
  if (is_out_of_step_) job_->abort(status);
  job_->finish();
}

}  // namespace chomp::app
