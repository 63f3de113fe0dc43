#include <fmt/core.h>

#include "commands.hpp"
#include "engines/disk/build.hpp"
#include "known_option.hpp"
#include "runtime/quantities.hpp"
#include "table_output.hpp"
#include "writing.hpp"

namespace chomp::app {
namespace {

void note_start(const Options& options, std::uint64_t missing, std::uint64_t segments, double disk_bytes) {
  if (missing == 0) {
    note(options, "every segment is there and sound");
    return;
  }
  const std::string work = missing == segments ? "the table"
                                               : fmt::format("{} of {} segments are missing or damaged, and",
                                                             count_text(missing), count_text(segments));
  note(options, fmt::format("{} will take about {} of disk", work, describe_bytes(disk_bytes)));
}

}  // namespace

ExitStatus run_table_build(const Options& options, Cluster& cluster) {
  BuildRequest request{.box = parse_box(options.subject.value_or("")),
                       .folder = options.table.value_or(""),
                       .options = {.lengths = options.with_lengths}};
  if (options.with_lengths) request.options.known = load_known(options);
  if (!options.with_lengths && !options.known.empty())
    note(options, "--known changes only lengths, and --lengths is not given");
  if (options.with_lengths && cluster.size() > 1) note(options, "lengths are solved by rank 0 alone");
  if (options.dry_run) {
    const Estimate estimate = estimate_table(request, cluster, options.limits);
    if (cluster.rank() == 0) print_estimate(estimate, options.format);
    return kDone;
  }
  request.on_start = std::bind_front(note_start, std::cref(options));
  BuildReport report;
  try {
    report = build_table(request, cluster, options.limits);
  } catch (const Interrupted&) {
    note(options, "what is finished is kept, and the same command goes on from there");
    throw;
  }
  if (report.bytes_read > 0) {
    const std::string traffic =
        fmt::format(", and {} went through MPI", describe_bytes(static_cast<double>(report.bytes_fetched)));
    note(options, fmt::format("the solve read {} of finished segments{}",
                              describe_bytes(static_cast<double>(report.bytes_read)),
                              cluster.size() > 1 ? traffic : ""));
  }
  if (cluster.rank() == 0) print_table_info(report.table, options.format);
  return kDone;
}

}  // namespace chomp::app
