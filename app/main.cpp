#include <unistd.h>

#include <csignal>
#include <map>
#include <new>

#include "chomp/error.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "engines/disk/parts.hpp"
#include "engines/disk/table.hpp"
#include "interrupt.hpp"
#include "ranks.hpp"
#include "writing.hpp"

namespace chomp::app {
namespace {

ExitStatus run_question(Options options, const std::shared_ptr<const SegmentFiles>& files) {
  if (options.command == Command::kTableVerify) return run_table_verify(options, files);
  if (options.command == Command::kTableInfo) return run_table_info(options);
  if (files && options.cells) note(options, "a table holds a box, so positions by cells are solved afresh");
  if (files) options.limits.table = std::make_shared<const Table>(files);
  using enum Command;
  const std::map<Command, ExitStatus (*)(const Options&)> runners{
      {kAnalyze, run_analyze}, {kOpenings, run_openings}, {kLengths, run_lengths},
      {kList, run_list},       {kCount, run_count},       {kFamily, run_family},
      {kExplain, run_explain}, {kDivisors, run_divisors}, {kPlay, run_play},
      {kServe, run_serve},     {kPlot, run_plot},         {kWorksheet, run_worksheet},
      {kExport, run_export},   {kScore, run_score}};
  return runners.at(options.command)(options);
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
