#include "serve/deadlines.hpp"

#include <sys/socket.h>

namespace chomp::app {

Deadlines::Deadlines()
    : watcher_([this](const std::stop_token& stop) {
        for (; !stop.stop_requested(); close_overdue())
          std::this_thread::sleep_for(std::chrono::milliseconds(100));
      }) {}

void Deadlines::set(int socket, double seconds) {
  const std::scoped_lock lock(mutex_);
  due_[socket] =
      Clock::now() + std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds));
}

void Deadlines::clear(int socket) {
  const std::scoped_lock lock(mutex_);
  due_.erase(socket);
}

void Deadlines::close_overdue() {
  const std::scoped_lock lock(mutex_);
  for (const auto& [socket, due] : due_) {
    if (Clock::now() > due) shutdown(socket, SHUT_RDWR);
  }
}

}  // namespace chomp::app
