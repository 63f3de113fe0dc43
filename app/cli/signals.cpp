#include "cli/signals.hpp"

#include <pthread.h>

#include <chrono>
#include <csignal>
#include <cstdlib>
#include <thread>
#include <tuple>

#include "cli/console.hpp"
#include "commands/request.hpp"
#include "runtime/files.hpp"

namespace chomp::app {

std::stop_token watch_signals() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  for (const int fatal : {SIGTERM, SIGHUP}) {
    // One that the parent has set to be ignored, as nohup does, stays so.
    if (struct sigaction action{}; sigaction(fatal, nullptr, &action) == 0 && action.sa_handler != SIG_IGN)
      sigaddset(&signals, fatal);
  }
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);

  const std::stop_source source;
  std::stop_token token = source.get_token();
  std::thread([signals, source = source]() mutable {
    int received = 0;
    sigwait(&signals, &received);
    if (received == SIGINT) {
      source.request_stop();
      std::this_thread::sleep_for(std::chrono::milliseconds(400));
    }
    clear_progress();
    restore_terminal();
    remove_unfinished_files();
    if (received != SIGINT) {
      pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
      std::ignore = std::raise(received);
    }
    std::_Exit(kInterrupted);
  }).detach();
  return token;
}

}  // namespace chomp::app
