#include <fmt/format.h>

#include "commands.hpp"
#include "console.hpp"
#include "engines/disk/folder.hpp"
#include "known_option.hpp"
#include "learn/data_set.hpp"
#include "read/text.hpp"
#include "rules/counting.hpp"
#include "runtime/quantities.hpp"
#include "writing.hpp"

namespace chomp::app {
namespace {

Format data_format(const Options& options) {
  if (options.format != Format::kText) return options.format;
  const std::string ending = lowercase(std::filesystem::path(options.output).extension().string());
  if (ending == ".npz") return Format::kNpz;
  if (ending == ".tsv") return Format::kTsv;
  if (ending == ".csv" || ending.empty()) return Format::kCsv;
  throw InputError(
      fmt::format("{} ends in none of .npz, .csv and .tsv; --format names the format", options.output));
}

/// Adds the writing to the solve's cost.
Estimate estimate_export(const BoxRequest& request, double positions, Format format, const Options& options,
                         const Budget& budget) {
  constexpr double kSecondsPerNumber = 3e-8;
  Estimate estimate = SolvedBox::estimate(request, budget);
  const auto rows = static_cast<double>(request.box.rows);
  const double bites = options.no_moves ? 0 : rows * static_cast<double>(request.box.cols);
  estimate.seconds += positions * (rows + bites) * kSecondsPerNumber;
  estimate.disk_bytes =
      positions * (format == Format::kNpz ? rows + (bites / 2) : 20 + (3 * rows) + (2 * bites));
  if (!estimate.refusal) estimate.refusal = budget.refusal("the data set", estimate);
  return estimate;
}

void require_disk(double bytes, const OutputFile& file) {
  if (file.unfinished_path().empty()) return;
  const auto free =
      static_cast<double>(free_disk_bytes(std::filesystem::absolute(file.unfinished_path()).parent_path()));
  if (bytes <= free) return;
  throw LimitError(
      fmt::format("{} would take about {}, and its disk has {} free; --sample N writes fewer positions",
                  file.name(), describe_bytes(bytes), describe_bytes(free)));
}

void report_data_set(const DataSet& data) {
  std::array<std::uint64_t, kSplitNames.size()> sizes{};
  std::uint64_t losses = 0;
  data.for_each("counting", [&](const Rows& rows) {
    ++sizes.at(static_cast<std::size_t>(split_of(rows, data.longest_side)));
    if (data.solved.is_p(rows)) ++losses;
  });
  std::vector<std::string> splits;
  splits.reserve(sizes.size());
  for (const std::string_view name : kSplitNames)
    splits.push_back(fmt::format("{} {}", name, count_text(sizes.at(splits.size()))));
  flush_out();
  say(fmt::format("wrote {} positions, {} of them P: {}", count_text(data.size()), count_text(losses),
                  fmt::join(splits, "; ")));
  if (const auto asked = data.options.data.sample; asked && data.size() < *asked)
    say(data.options.data.sample_by == SampleBy::kGames ? "more games brought no new position"
                                                        : "the box has no more");
}

}  // namespace

ExitStatus run_export(const Options& options) {
  const DataOptions& wanted = options.data;
  const Format format = data_format(options);
  if (wanted.sample_by == SampleBy::kLength && options.outcome_only)
    throw InputError("--by length needs lengths, which --outcome-only leaves out");
  BoxRequest request{.box = parse_box(options.subject.value_or("")),
                     .known = load_known(options),
                     .outcome_only = options.outcome_only};
  const Position shape = Position::rectangle(request.box);
  const double all = count_positions_below(shape) - 1;
  const double positions = wanted.sample ? std::min(all, static_cast<double>(*wanted.sample)) : all;
  request.lengths_wanted = (positions * (options.no_moves ? 1 : static_cast<double>(shape.cells()))) +
                           (wanted.sample_by == SampleBy::kLength ? 2 * all : 0);
  const Budget budget(options.limits);
  const Estimate estimate = estimate_export(request, positions, format, options, budget);
  if (options.dry_run) {
    print_estimate(estimate, Format::kText);
    return kDone;
  }
  if (estimate.refusal) throw LimitError(*estimate.refusal);
  OutputFile file(options.output);
  if (format == Format::kNpz && file.unfinished_path().empty())
    throw InputError("an .npz is written to a plain file: give --output FILE");
  require_disk(estimate.disk_bytes, file);

  SolvedBox solved(request, budget);
  DataSet data{.solved = solved,
               .longest_side = wanted.hold_out_above.value_or(default_longest_side(request.box)),
               .options = options,
               .budget = budget};
  if (wanted.sample)
    data.ranks = sample_ranks(
        solved, {.count = *wanted.sample, .by = wanted.sample_by, .seed = options.seed.value_or(1)}, budget);
  if (format == Format::kNpz) {
    write_npz(data, file);
  } else {
    write_delimited(data, format, file);
  }
  file.finish();
  if (!options.quiet) report_data_set(data);
  return kDone;
}

}  // namespace chomp::app
