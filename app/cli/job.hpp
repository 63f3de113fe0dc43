// The ranks that mpirun or srun has started.
#pragma once

#include <memory>

#include "runtime/cluster.hpp"

namespace chomp::app {

/// The ranks of a job. It must be ended with finish() or abort().
class Job : public Cluster {
 public:
  /// How many of them share this machine's cores and memory.
  [[nodiscard]] virtual int ranks_on_machine() const = 0;
  /// Every rank calls it, once no message is under way.
  virtual void finish() = 0;
  /// Ends all ranks, with this exit status.
  virtual void abort(int status) = 0;
};

/// The module "mpi". Only once in a process.
using JoinJob = std::unique_ptr<Job>();

}  // namespace chomp::app
