#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <string>

#include "commands/all.hpp"
#include "commands/questions.hpp"
#include "rules/geometry.hpp"
#include "runtime/quantities.hpp"
#include "store/table/build.hpp"
#include "write/table_info.hpp"

namespace chomp {
namespace {

std::string start_note(std::uint64_t missing, std::uint64_t segments, double disk_bytes) {
  if (missing == 0) return "every segment is there and sound";
  const std::string work = missing == segments ? "the table"
                                               : fmt::format("{} of {} segments are missing or damaged, and",
                                                             count_text(missing), count_text(segments));
  return fmt::format("{} will take about {} of disk", work, describe_bytes(disk_bytes));
}

void run_table_build(Request& request) {
  Cluster& cluster = request.cluster();
  BuildRequest build{.box = parse_box(request.arguments.text("box", "")),
                     .folder = request.arguments.text("folder", ""),
                     .options = {.lengths = request.arguments.has("lengths")}};
  request.budget.require(
      "the box", {.memory_bytes = bytes_of_rows(std::min({build.box.rows, build.box.cols, kMaxRows}))});
  if (build.options.lengths) build.options.known = *read_known(request);
  if (!build.options.lengths && knows_anything(request.style))
    request.note(worded("{--known} changes only lengths, and {--lengths} is not given"));
  if (request.is_dry_run()) {
    const Estimate estimate = estimate_table(build, cluster, request.budget);
    if (cluster.rank() == 0) request.reply_with_plans({{estimate}});
    return;
  }
  build.on_start = [&](std::uint64_t missing, std::uint64_t segments, double disk_bytes) {
    request.note(start_note(missing, segments, disk_bytes));
  };
  BuildReport report;
  try {
    report = build_table(build, cluster, request.budget);
  } catch (const Interrupted&) {
    request.note("what is finished is kept, and the same command goes on from there");
    throw;
  }
  if (report.bytes_read > 0) {
    const std::string traffic =
        fmt::format(", and {} went through MPI", describe_bytes(static_cast<double>(report.bytes_fetched)));
    request.note(fmt::format("the solve read {} of finished segments{}",
                             describe_bytes(static_cast<double>(report.bytes_read)),
                             cluster.size() > 1 ? traffic : ""));
  }
  if (cluster.rank() == 0) request.reply(table_info_reply(report.table));
}

}  // namespace

Command table_build_command() {
  Parameter box = required(box_parameter());
  box.form = Parameter::Form::kWord;
  const Parameters own{box,
                       folder_parameter(),
                       {.name = "lengths", .help = "Store lengths too"},
                       known_parameter(),
                       format_parameter(),
                       quiet_parameter()};
  return {.name = "table build",
          .summary = "Solve a box into a folder; run again, it resumes or repairs",
          .examples = {"chomp table build 14x14 outcomes && chomp analyze 12,9,9,4 --table outcomes",
                       "chomp table build 10x10 lengths --lengths --known families",
                       "chomp table build 23x23 large --memory 2G --dry-run"},
          .parameters = own + limit_parameters() + dry_run_parameter(),
          .run = run_table_build,
          .is_local = true,
          .runs_on_all_ranks = true};
}

}  // namespace chomp
