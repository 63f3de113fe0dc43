#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>

#include "chomp/message.hpp"

namespace chomp {

class Table;

struct Progress {
  std::string task;     ///< For example "outcomes of 18x19".
  double fraction = 0;  ///< From 0 to 1. The last report of a finished task has 1.
  double elapsed_seconds = 0;
};

/// The resources of one call.
struct Context {
  unsigned threads = 0;            ///< 0: every core that the process may use.
  std::uint64_t memory_bytes = 0;  ///< 0: what the machine, or its container, has free.
  std::optional<double> time_limit_seconds;
  std::stop_token stop;
  /// Called about ten times a second, on the thread that made the call.
  std::function<void(const Progress&)> on_progress;
  /// What it holds is read from it, and not solved. See open_table().
  std::shared_ptr<const Table> table;
};

/// What a solve is expected to take, known before it starts.
struct Estimate {
  std::string method;
  double positions = 0;  ///< How many the method visits.
  double memory_bytes = 0;
  double seconds = 0;
  /// Why the context does not allow it, if it does not.
  std::optional<Message> refusal;
  double disk_bytes = 0;
};

}  // namespace chomp
