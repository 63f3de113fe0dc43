#include "write/table_info.hpp"

#include <fmt/format.h>

#include <string>

#include "runtime/quantities.hpp"
#include "write/words.hpp"

namespace chomp {
namespace {

std::string known_in_table(const TableInfo& info) {
  if (info.known_positions.empty()) return info.knows_families ? "families" : "none";
  return info.knows_families ? "families+positions" : "positions";
}

bool is_complete(const TableInfo& info) { return info.hash && info.segments_present == info.segments; }

void write_table_text(Output& out, const TableInfo& info) {
  if (info.p_positions) {
    out.write(counts_line({.sides = sides_of(info.box)}, info.positions, *info.p_positions));
  } else {
    out.print("The {}x{} box: {} positions.\n", info.box.rows, info.box.cols, count_text(info.positions));
  }
  out.print("Holds:    {}\n", info.lengths ? "outcomes and lengths" : "outcomes");
  if (info.lengths) {
    out.print("Known:    {}{}\n", known_in_table(info),
              info.known_positions.empty() ? "" : fmt::format(" ({} of them)", info.known_positions.size()));
  }
  out.print("Size:     {}", describe_bytes(static_cast<double>(info.bytes)));
  if (info.p_positions > 0U)
    out.print(", {:.2f} bits a P-position",
              8 * static_cast<double>(info.bytes) / static_cast<double>(info.p_positions.value_or(1)));
  if (is_complete(info)) {
    out.print("\nSegments: {}\n", count_text(info.segments));
  } else {
    out.print("\nSegments: {} of {} are here; {}\n", count_text(info.segments_present),
              count_text(info.segments),
              info.hash ? "the rest are lost, or in other ranks' folders" : "the build is unfinished");
  }
  out.print("Format:   {}\n", info.version);
  if (info.hash) out.print("Hash:     {}\n", *info.hash);
}

void write_table_fields(Tree& tree, const TableInfo& info) {
  Reasons unknown;
  if (!info.hash) unknown["p_positions"] = unknown["hash"] = "the build is unfinished";
  write_sides(tree, sides_of(info.box))
      .field("positions", info.positions)
      .field("p_positions", info.p_positions)
      .field("bytes", info.bytes)
      .field("lengths", info.lengths)
      .field("known", known_in_table(info))
      .field("known_positions", info.known_positions)
      .field("complete", is_complete(info))
      .field("segments", info.segments)
      .field("segments_present", info.segments_present)
      .field("version", info.version)
      .field("hash", info.hash)
      .field("unknown", unknown);
}

}  // namespace

Reply table_info_reply(const TableInfo& info) {
  return {.text = [&](Output& out) { write_table_text(out, info); },
          .fields = [&](Tree& tree) { write_table_fields(tree, info); }};
}

}  // namespace chomp
