#include "table_output.hpp"

#include "commands.hpp"
#include "console.hpp"
#include "json.hpp"
#include "runtime/quantities.hpp"
#include "write/box_json.hpp"

namespace chomp::app {
namespace {

void print_text(const TableInfo& info) {
  if (info.p_positions) {
    print_box_counts(info.box, info.positions, *info.p_positions);
  } else {
    print_out("The {}x{} box: {} positions.\n", info.box.rows, info.box.cols, count_text(info.positions));
  }
  print_out("Holds:    {}\n", info.lengths ? "outcomes and lengths" : "outcomes");
  if (info.lengths) {
    print_out("Known:    {}{}\n", known_name(info),
              info.known_positions.empty() ? "" : fmt::format(" ({} of them)", info.known_positions.size()));
  }
  print_out("Size:     {}", describe_bytes(static_cast<double>(info.bytes)));
  if (info.p_positions > 0U)
    print_out(", {:.2f} bits a P-position",
              8 * static_cast<double>(info.bytes) / static_cast<double>(info.p_positions.value_or(1)));
  if (is_complete(info)) {
    print_out("\nSegments: {}\n", count_text(info.segments));
  } else {
    print_out("\nSegments: {} of {} are here; {}\n", count_text(info.segments_present),
              count_text(info.segments),
              info.hash ? "the rest are lost, or in other ranks' folders" : "the build is unfinished");
  }
  print_out("Format:   {}\n", info.version);
  if (info.hash) print_out("Hash:     {}\n", *info.hash);
}

}  // namespace

void print_table_info(const TableInfo& info, Format format) {
  if (format == Format::kText) {
    print_text(info);
  } else {
    print_record(table_json(info), format);
  }
}

ExitStatus run_table_info(const Options& options) {
  print_table_info(describe_table(options.table.value_or("")), options.format);
  return kDone;
}

}  // namespace chomp::app
