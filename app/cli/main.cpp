#include <unistd.h>

#include <csignal>
#include <new>
#include <string>
#include <tuple>
#include <vector>

#include "cli/command_line.hpp"
#include "cli/console.hpp"
#include "cli/ranks.hpp"
#include "cli/signals.hpp"
#include "commands/spelling.hpp"

namespace chomp::app {
namespace {

class Program {
 public:
  ExitStatus run(const std::vector<std::string>& words) {
    const ExitStatus status = reporting_errors(words);
    ranks_.leave(status);
    return status;
  }

 private:
  [[nodiscard]] std::string in_own_words(const Message& message) const {
    return spelled(message, command_, Spelling::kCommandLine);
  }

  ExitStatus run_command(const std::vector<std::string>& words) {
    CommandLine line = parse_command_line(words);
    command_ = line.command;
    if (command_ == nullptr) {
      write_out(line.text);
      return kDone;
    }
    const Arguments arguments(*command_, std::move(line.pairs));
    Context limits = arguments.with_limits({.stop = watch_signals()});
    if (command_->runs_on_all_ranks || arguments.has("parts")) ranks_.join(limits);
    if (!arguments.has("quiet") && ranks_.cluster().rank() == 0 && isatty(STDERR_FILENO) != 0)
      limits.on_progress = show_progress;
    const FrontEnd terminal{.write = write_out,
                            .say = [this](const Message& message) { say(in_own_words(message)); },
                            .prefers_json = false,
                            .has_standard_streams = true,
                            .cluster = &ranks_.cluster()};
    Solver solver;
    const Ending ending = Request::run(arguments, terminal, solver, Budget(std::move(limits)));
    if (!ending.message.empty()) terminal.say(ending.message);
    return ending.status;
  }

  ExitStatus reporting_errors(const std::vector<std::string>& words) {
    const auto fail = [&](ExitStatus status, const Message& message) {
      ranks_.report_failure(in_own_words(message));
      return status;
    };
    try {
      return run_command(words);
    } catch (const PipeClosed&) {
      clear_progress();
      ranks_.break_off();
      return kDone;
    } catch (const InputError& error) {
      return fail(kBadInput, error.message());
    } catch (const LimitError& error) {
      return fail(kPastLimit, error.message());
    } catch (const DamagedTable& error) {
      return fail(kDamaged, error.message());
    } catch (const RejectedCertificate& error) {
      return fail(kDamaged, error.message());
    } catch (const Interrupted& error) {
      return fail(kInterrupted, error.message());
    } catch (const Error& error) {
      return fail(kFailed, error.message());
    } catch (const std::bad_alloc&) {
      return fail(kPastLimit, "the system has no more memory to give");
    } catch (const std::exception& error) {
      return fail(kFailed, error.what());
    }
  }

  Ranks ranks_;
  const Command* command_ = nullptr;
};

}  // namespace

}  // namespace chomp::app

int main(int argc, char** argv) {
  // A closed pipe and a file past the size limit are then errors of write().
  std::ignore = std::signal(SIGPIPE, SIG_IGN);
  std::ignore = std::signal(SIGXFSZ, SIG_IGN);
  return chomp::app::Program().run({argv + 1, argv + argc});
}
