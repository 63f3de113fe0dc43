#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "commands/all.hpp"
#include "read/text.hpp"
#include "store/table/table.hpp"

namespace chomp {
namespace {

void write_verification_fields(Tree& tree, const Verification& result, std::uint64_t seed) {
  const bool is_sample = result.positions_checked > 0 && !result.all_positions_checked;
  const std::string_view logic = is_sample ? "sample" : "complete";
  tree.field("sound", result.faults.empty())
      .field("chunks", result.chunks)
      .field("logic", result.positions_checked == 0 ? "none" : logic)
      .field("positions_checked", result.positions_checked)
      .field("p_positions_checked", result.p_positions_checked)
      .field("seed", is_sample ? std::optional(seed) : std::nullopt)
      .field("boards_checked", result.boards_checked);
  tree.objects("faults", result.faults, [&](const Verification::Fault& fault) {
    tree.field("file", fault.file).field("chunk", fault.chunk).field("problem", fault.problem);
  });
}

void write_verification_text(Output& out, const Verification& result, std::uint64_t seed) {
  constexpr std::size_t kMostFaultsShown = 100;
  for (const auto& fault : std::span(result.faults).first(std::min(result.faults.size(), kMostFaultsShown)))
    out.print("{}\n", to_string(fault));
  if (result.faults.size() > kMostFaultsShown)
    out.print("... and {} more; --format json lists all.\n",
              count_text(result.faults.size() - kMostFaultsShown));
  if (!result.faults.empty()) return;
  out.print("Bytes:    sound, in all {} chunks\n", count_text(result.chunks));
  const std::string counts = fmt::format("{} positions, {} of them P", count_text(result.positions_checked),
                                         count_text(result.p_positions_checked));
  if (result.all_positions_checked) {
    out.print("Values:   right, in all {}\n", counts);
  } else if (result.positions_checked > 0) {
    out.print("Values:   right in a sample of {} (seed {}); the rest were not checked\n", counts, seed);
  }
  if (result.boards_checked > 0)
    out.print("Openings: consistent two bites deep, on all {} boards\n", count_text(result.boards_checked));
}

void run_table_verify(Request& request) {
  const Arguments& arguments = request.arguments;
  VerifyOptions options{.logic = arguments.has("logic"),
                        .seed = arguments.seed().value_or(1),
                        .openings = arguments.has("openings")};
  if (lowercase(arguments.text("samples", "")) == "all") {
    options.samples = ~std::uint64_t{0};
  } else {
    options.samples = arguments.count("samples", 1);
  }
  const Verification result = verify_files(request.table_files(), options, request.budget);
  request.reply({.text = [&](Output& out) { write_verification_text(out, result, options.seed); },
                 .fields = [&](Tree& tree) { write_verification_fields(tree, result, options.seed); }});
  if (result.faults.empty()) return;
  const bool bytes_are_sound = result.positions_checked > 0 || result.boards_checked > 0;
  request.fail(kDamaged,
               worded("the table is {} ({}); {}", bytes_are_sound ? "wrong" : "damaged or unfinished",
                      to_string(result.faults.front()),
                      bytes_are_sound ? "its checksums are right, so build it again in an empty folder"
                                      : worded("'{chomp table build}' mends it")));
}

}  // namespace

Command table_verify_command() {
  const Parameters own{
      folder_parameter(),
      {.name = "logic", .help = "Check the values against the rules of the game"},
      {.name = "samples",
       .value = "N|all",
       .help = "Positions to check (default: all of a small table, else 2000)",
       .needs = "logic"},
      {.name = "seed", .value = "N", .help = "Picks the samples (default: 1)", .needs = "logic"},
      {.name = "openings", .help = "Check every rectangle's openings, two bites deep"},
      parts_parameter(),
      format_parameter(),
      quiet_parameter()};
  return {.name = "table verify",
          .summary = "Check every byte of a table, and on request its values",
          .examples = {"chomp table build 9x9 small && chomp table verify small --logic"},
          .parameters = own + limit_parameters(),
          .run = run_table_verify,
          .is_local = true};
}

}  // namespace chomp
