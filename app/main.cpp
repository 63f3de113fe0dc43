#include <unistd.h>

#include <csignal>
#include <new>

#include "chomp/error.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "interrupt.hpp"

namespace chomp::app {
namespace {

ExitStatus run_command(Options options) {
  options.limits.stop = stop_on_interrupt();
  if (!options.quiet && isatty(STDERR_FILENO) != 0) options.limits.on_progress = show_progress;
  switch (options.command) {
    case Command::kAnalyze:
      return run_analyze(options);
    case Command::kOpenings:
      return run_openings(options);
    case Command::kLengths:
      return run_lengths(options);
    case Command::kList:
      return run_list(options);
  }
  return kFailed;
}

ExitStatus fail(ExitStatus status, std::string_view message) {
  say(message);
  return status;
}

template <typename Action>
ExitStatus reporting_errors(Action action) {
  try {
    return action();
  } catch (const PipeClosed&) {
    clear_progress();
    return kDone;
  } catch (const InputError& error) {
    return fail(kBadInput, error.what());
  } catch (const LimitError& error) {
    return fail(kPastLimit, error.what());
  } catch (const Interrupted& error) {
    return fail(kInterrupted, error.what());
  } catch (const std::bad_alloc&) {
    return fail(kPastLimit, "the system has no more memory to give");
  } catch (const std::exception& error) {
    return fail(kFailed, error.what());
  }
}

}  // namespace
}  // namespace chomp::app

int main(int argc, char** argv) {
  using namespace chomp::app;
  // A closed pipe is then an error of write(), and ends the program quietly.
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  const ExitStatus status = reporting_errors([&] {
    auto options = parse_command_line(argc, argv);
    return options ? run_command(std::move(*options)) : kDone;
  });
  // The answers that came before an error are still owed.
  const ExitStatus flushed = reporting_errors([] {
    flush_out();
    return kDone;
  });
  return status != kDone ? status : flushed;
}
