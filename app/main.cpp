#include <unistd.h>

#include <csignal>
#include <new>

#include "chomp/error.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "interrupt.hpp"
#include "ranks.hpp"
#include "table/parts.hpp"
#include "table/table.hpp"
#include "writing.hpp"

namespace chomp::app {
namespace {

ExitStatus run_question(Options options, const std::shared_ptr<const SegmentFiles>& files) {
  if (options.command == Command::kTableVerify) return run_table_verify(options, files);
  if (options.command == Command::kTableInfo) return run_table_info(options);
  if (files && options.cells) note(options, "a table holds a box, so positions by cells are solved afresh");
  if (files) options.limits.table = std::make_shared<const Table>(files);
  if (options.command == Command::kOpenings) return run_openings(options);
  if (options.command == Command::kLengths) return run_lengths(options);
  if (options.command == Command::kCount) return run_count(options);
  if (options.command == Command::kFamily) return run_family(options);
  if (options.command == Command::kExplain) return run_explain(options);
  if (options.command == Command::kDivisors) return run_divisors(options);
  return options.command == Command::kList ? run_list(options) : run_analyze(options);
}

ExitStatus run_command(Options options, Ranks& ranks) {
  options.limits.stop = stop_on_interrupt();
  if (options.command == Command::kTableBuild || options.table_in_parts) ranks.join(options);
  if (!options.quiet && isatty(STDERR_FILENO) != 0) options.limits.on_progress = show_progress;
  if (options.command == Command::kTableBuild) return run_table_build(options, ranks.cluster());
  if (!options.table) return run_question(options, nullptr);
  if (!options.table_in_parts)
    return run_question(options, std::make_shared<const SegmentFiles>(*options.table));
  TableParts parts(*options.table, ranks.cluster());
  const ExitStatus status = ranks.cluster().rank() == 0 ? run_question(options, parts.files()) : kDone;
  parts.finish(Budget({.stop = options.limits.stop}));
  return status;
}

template <typename Action>
ExitStatus reporting_errors(Ranks& ranks, Action action) {
  const auto fail = [&](ExitStatus status, std::string_view message) {
    ranks.report_failure(message);
    return status;
  };
  try {
    return action();
  } catch (const PipeClosed&) {
    clear_progress();
    ranks.break_off();
    return kDone;
  } catch (const InputError& error) {
    return fail(kBadInput, error.what());
  } catch (const LimitError& error) {
    return fail(kPastLimit, error.what());
  } catch (const DamagedTable& error) {
    return fail(kDamaged, error.what());
  } catch (const RejectedCertificate& error) {
    return fail(kDamaged, error.what());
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
  // A closed pipe and a file past the size limit are then errors of write().
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  Ranks ranks;
  ExitStatus status = reporting_errors(ranks, [&] {
    auto options = parse_command_line(argc, argv);
    return options ? run_command(std::move(*options), ranks) : kDone;
  });
  // The answers that came before an error are still owed.
  const ExitStatus flushed = reporting_errors(ranks, [] {
    flush_out();
    return kDone;
  });
  if (status == kDone) status = flushed;
  ranks.leave(status);
  return status;
}
