#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <thread>

namespace chomp::app {

/// Closes the connections whose clients take too long, however often they send a byte.
class Deadlines {
 public:
  Deadlines();

  /// The socket is shut down in so many seconds, unless it gets another deadline first.
  void set(int socket, double seconds);
  /// Call it before the socket is closed, as its number may be used again.
  void clear(int socket);

 private:
  using Clock = std::chrono::steady_clock;

  void close_overdue();

  std::mutex mutex_;
  std::map<int, Clock::time_point> due_;
  std::jthread watcher_;
};

}  // namespace chomp::app
