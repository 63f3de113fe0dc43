#include "interrupt.hpp"

#include <chrono>
#include <csignal>
#include <cstdlib>
#include <thread>

#include "console.hpp"
#include "options.hpp"

namespace chomp::app {

std::stop_token stop_on_interrupt() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  const std::stop_source source;
  std::thread([signals, source] {
    int received = 0;
    sigwait(&signals, &received);
    source.request_stop();
    std::this_thread::sleep_for(std::chrono::milliseconds(400));
    clear_progress();
    std::_Exit(kInterrupted);
  }).detach();
  return source.get_token();
}

}  // namespace chomp::app
