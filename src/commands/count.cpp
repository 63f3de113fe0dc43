#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <string>
#include <vector>

#include "commands/all.hpp"
#include "commands/questions.hpp"
#include "engines/cells/cell_ranking.hpp"
#include "rules/known_losses.hpp"

namespace chomp {
namespace {

/// Each by the number of cells, from 1 on.
struct Counts {
  std::vector<std::uint64_t> positions;
  std::vector<std::uint64_t> p_positions;
  std::vector<std::uint64_t> known;  ///< Empty without --known.
};

std::uint64_t sum_of(const std::vector<std::uint64_t>& counts) {
  return std::reduce(counts.begin(), counts.end());
}

Counts with_totals(std::vector<std::uint64_t> p_positions, const Known* known) {
  Counts counts{.p_positions = std::move(p_positions)};
  const auto cells = static_cast<int>(counts.p_positions.size());
  const CellRanking ranking(cells);
  for (int n = 1; n <= cells; ++n) counts.positions.push_back(ranking.count(n, n) - ranking.count(n, n - 1));
  if (known == nullptr) return counts;
  counts.known.resize(counts.positions.size());
  for (const Rows& rows : known_within_cells(*known, cells))
    ++counts.known[static_cast<std::size_t>(std::reduce(rows.begin(), rows.end()) - 1)];
  return counts;
}

void write_counts_text(Output& out, const Counts& counts, const ReplyStyle& style) {
  out.write(counts_line({}, static_cast<int>(counts.positions.size()), sum_of(counts.positions),
                        sum_of(counts.p_positions)));
  if (!counts.known.empty()) out.print("{}\n", known_sentence(style));
  const std::size_t width = std::max<std::size_t>(count_text(counts.positions.back()).size(), 11);
  out.print("\ncells  {:>{}}  {:>{}}{}\n", "positions", width, "P-positions", width,
            counts.known.empty() ? "" : "  known");
  for (std::size_t i = 0; i < counts.positions.size(); ++i) {
    out.print("{:>5}  {:>{}}  {:>{}}{}\n", i + 1, count_text(counts.positions[i]), width,
              count_text(counts.p_positions[i]), width,
              counts.known.empty() ? "" : fmt::format("  {:>5}", counts.known[i]));
  }
}

Reply counts_reply(const Counts& counts, const ReplyStyle& style) {
  const auto write_fields = [&](Tree& tree) {
    tree.field("positions", sum_of(counts.positions))
        .field("p_positions", sum_of(counts.p_positions))
        .field("counts", counts.p_positions);
    if (!counts.known.empty()) tree.field("known", known_name(style)).field("known_counts", counts.known);
  };
  const auto write_rows = [&](RowWriter& rows) {
    for (std::size_t i = 0; i < counts.positions.size(); ++i) {
      std::vector cells{std::to_string(i + 1), std::to_string(counts.positions[i]),
                        std::to_string(counts.p_positions[i])};
      if (!counts.known.empty()) cells.push_back(std::to_string(counts.known[i]));
      rows.write_row(Columns(cells.begin(), cells.end()));
    }
  };
  Columns columns{"cells", "positions", "p_positions"};
  if (!counts.known.empty()) columns.emplace_back("known_positions");
  return {.text = [&](Output& out) { write_counts_text(out, counts, style); },
          .fields = write_fields,
          .columns = columns,
          .rows = write_rows};
}

void run_count(Request& request) {
  const CountQuery query{.cells = read_set(request).cells};
  const SharedKnown known = read_known(request);
  const auto p_positions = request.solve([&] { return request.solver.solve(query, request.budget); });
  if (!p_positions) return;
  if (request.format().name == "oeis") {
    for (int cells = 0; const std::uint64_t count : *p_positions)
      request.out.print("{} {}\n", ++cells, count);
  } else {
    request.reply(counts_reply(with_totals(*p_positions, request.style.known.empty() ? nullptr : known.get()),
                               request.style));
  }
}

}  // namespace

Command count_command() {
  return {
      .name = "count",
      .summary = "The number of P-positions, by their number of cells",
      .examples = {"chomp count --cells 30", "chomp count --cells 60 --format oeis"},
      .parameters = Parameters{required(cells_parameter()), known_parameter(), format_parameter({"oeis"})} +
                    solving_parameters(),
      .run = run_count};
}

}  // namespace chomp
