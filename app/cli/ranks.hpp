// The program as one rank of a job that mpirun or srun has started, or by itself.
#pragma once

#include <memory>
#include <string_view>

#include "cli/job.hpp"
#include "commands/request.hpp"

namespace chomp::app {

class Ranks {
 public:
  /// Joins the job, if there is one. Ranks on one machine then share its cores and memory, unless the limits
  /// name their own.
  void join(Context& limits);
  [[nodiscard]] Cluster& cluster();

  /// After either of these the ranks are out of step, and leave() ends them all.
  void report_failure(std::string_view message);
  void break_off() { is_out_of_step_ = true; }
  void leave(ExitStatus status);

 private:
  Alone alone_;
  std::unique_ptr<Job> job_;
  bool is_out_of_step_ = false;
};

}  // namespace chomp::app
