#include <numeric>

#include "chomp/cells.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "engines/cells/cell_ranking.hpp"
#include "json.hpp"
#include "known_option.hpp"
#include "rules/known_losses.hpp"

namespace chomp::app {
namespace {

/// Each by the number of cells, from 1 on.
struct Counts {
  std::vector<std::uint64_t> positions;
  std::vector<std::uint64_t> p_positions;
  std::vector<std::uint64_t> known;  ///< Empty without --known.
};

std::uint64_t sum(const std::vector<std::uint64_t>& counts) {
  return std::reduce(counts.begin(), counts.end());
}

Counts count_all(int cells, const Known& known, const Options& options) {
  Counts counts{.p_positions = count_by_cells(cells, options.limits)};
  const CellRanking ranking(cells);
  for (int n = 1; n <= cells; ++n) counts.positions.push_back(ranking.count(n, n) - ranking.count(n, n - 1));
  if (options.known.empty()) return counts;
  counts.known.resize(counts.positions.size());
  for (const Rows& rows : known_within_cells(known, cells))
    ++counts.known[static_cast<std::size_t>(std::reduce(rows.begin(), rows.end()) - 1)];
  return counts;
}

void print_json(const Counts& counts, const Options& options) {
  Json reply{{"positions", sum(counts.positions)},
             {"p_positions", sum(counts.p_positions)},
             {"counts", counts.p_positions}};
  if (!counts.known.empty()) reply.update({{"known", known_name(options)}, {"known_counts", counts.known}});
  print_record(reply, options.format);
}

void print_delimited(const Counts& counts, Format format) {
  const std::size_t columns = counts.known.empty() ? 3 : 4;
  std::vector<std::string> row{"cells", "positions", "p_positions", "known_positions"};
  print_row(std::span(row).first(columns), format);
  for (std::size_t i = 0; i < counts.positions.size(); ++i) {
    row = {std::to_string(i + 1), std::to_string(counts.positions[i]), std::to_string(counts.p_positions[i])};
    if (!counts.known.empty()) row.push_back(std::to_string(counts.known[i]));
    print_row(row, format);
  }
}

void print_text(const Counts& counts, const Options& options) {
  print_cell_counts(static_cast<int>(counts.positions.size()), sum(counts.positions),
                    sum(counts.p_positions));
  if (!counts.known.empty()) print_out("{}\n", known_sentence(options));
  const std::size_t width = std::max<std::size_t>(count_text(counts.positions.back()).size(), 11);
  print_out("\ncells  {:>{}}  {:>{}}{}\n", "positions", width, "P-positions", width,
            counts.known.empty() ? "" : "  known");
  for (std::size_t i = 0; i < counts.positions.size(); ++i) {
    print_out("{:>5}  {:>{}}  {:>{}}{}\n", i + 1, count_text(counts.positions[i]), width,
              count_text(counts.p_positions[i]), width,
              counts.known.empty() ? "" : fmt::format("  {:>5}", counts.known[i]));
  }
}

}  // namespace

ExitStatus run_count(const Options& options) {
  const int cells = options.cells.value_or(0);
  const Known known = load_known(options);
  if (options.dry_run) {
    print_estimate(estimate_count_by_cells(cells, options.limits), options.format);
    return kDone;
  }
  const Counts counts = count_all(cells, known, options);
  if (is_json(options.format)) {
    print_json(counts, options);
  } else if (is_delimited(options.format)) {
    print_delimited(counts, options.format);
  } else if (options.format == Format::kOeis) {
    for (std::size_t i = 0; i < counts.p_positions.size(); ++i)
      print_out("{} {}\n", i + 1, counts.p_positions[i]);
  } else {
    print_text(counts, options);
  }
  return kDone;
}

}  // namespace chomp::app
