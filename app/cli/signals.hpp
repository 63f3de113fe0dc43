#pragma once

#include <stop_token>

namespace chomp::app {

/// A token that Ctrl-C triggers. If the program has not ended shortly after, as when it waits for a pipe, it
/// is ended then. SIGTERM and SIGHUP end it at once. No way leaves an unfinished file behind. Call it once,
/// before any thread is started.
std::stop_token watch_signals();

}  // namespace chomp::app
