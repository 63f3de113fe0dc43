#include "commands.hpp"
#include "console.hpp"
#include "engines/disk/verify.hpp"
#include "json.hpp"

namespace chomp::app {
namespace {

constexpr std::size_t kMostFaultsShown = 100;

std::string_view logic_name(const Verification& result) {
  if (result.positions_checked == 0) return "none";
  return result.all_positions_checked ? "complete" : "sample";
}

void print_data(const Verification& result, const Options& options) {
  Json faults = Json::array();
  for (const auto& [file, chunk, problem] : result.faults)
    faults.push_back({{"file", file}, {"chunk", or_null(chunk)}, {"problem", problem}});
  print_record({{"sound", result.faults.empty()},
                {"chunks", result.chunks},
                {"logic", logic_name(result)},
                {"positions_checked", result.positions_checked},
                {"p_positions_checked", result.p_positions_checked},
                {"seed", logic_name(result) == "sample" ? Json(options.verify.seed) : Json()},
                {"boards_checked", result.boards_checked},
                {"faults", faults}},
               options.format);
}

void print_text(const Verification& result, const Options& options) {
  for (const auto& fault : std::span(result.faults).first(std::min(result.faults.size(), kMostFaultsShown)))
    print_out("{}\n", to_string(fault));
  if (result.faults.size() > kMostFaultsShown)
    print_out("... and {} more; --format json lists all.\n",
              count_text(result.faults.size() - kMostFaultsShown));
  if (!result.faults.empty()) return;
  print_out("Bytes:    sound, in all {} chunks\n", count_text(result.chunks));
  const std::string counts = fmt::format("{} positions, {} of them P", count_text(result.positions_checked),
                                         count_text(result.p_positions_checked));
  if (result.all_positions_checked) {
    print_out("Values:   right, in all {}\n", counts);
  } else if (result.positions_checked > 0) {
    print_out("Values:   right in a sample of {} (seed {}); the rest were not checked\n", counts,
              options.verify.seed);
  }
  if (result.boards_checked > 0)
    print_out("Openings: consistent two bites deep, on all {} boards\n", count_text(result.boards_checked));
}

}  // namespace

ExitStatus run_table_verify(const Options& options, const std::shared_ptr<const SegmentFiles>& files) {
  const Verification result = verify_files(files, options.verify, options.limits);
  if (options.format == Format::kText) {
    print_text(result, options);
  } else {
    print_data(result, options);
  }
  if (result.faults.empty()) return kDone;
  flush_out();
  const bool bytes_are_sound = result.positions_checked > 0 || result.boards_checked > 0;
  say(fmt::format("the table is {} ({}); {}", bytes_are_sound ? "wrong" : "damaged or unfinished",
                  to_string(result.faults.front()),
                  bytes_are_sound ? "its checksums are right, so build it again in an empty folder"
                                  : "'chomp table build' mends it"));
  return kDamaged;
}

}  // namespace chomp::app
