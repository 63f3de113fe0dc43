#pragma once

#include <stop_token>

namespace chomp::app {

/// A token that Ctrl-C triggers. If the program has not ended shortly after, as when it waits for a pipe, it
/// is ended then. Call it once, before any thread is started.
std::stop_token stop_on_interrupt();

}  // namespace chomp::app
