#pragma once

#include <functional>
#include <list>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "chomp/context.hpp"

namespace chomp::app {

/// The requests under way. Each is stopped once its client has hung up.
class Jobs {
 public:
  Jobs();

  /// Calls `work` with the context, to which it adds the stop and the record of progress.
  void run(const std::optional<std::string>& name, int socket, Context context,
           const std::function<void(Context)>& work);
  /// Nothing if no job of that name is under way.
  std::optional<Progress> progress(const std::string& name);

 private:
  struct Job {
    std::optional<std::string> name;
    int socket = -1;
    std::stop_source stop;
    Progress progress;
  };
  void stop_abandoned();

  std::mutex mutex_;
  std::list<Job> jobs_;
  std::jthread watcher_;
};

}  // namespace chomp::app
