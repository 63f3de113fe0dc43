#include "periods_output.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "console.hpp"
#include "json.hpp"

namespace chomp::app {
namespace {

struct Periods {
  int settled = 0;  ///< Every shorter third row has ended or repeats.
  int infinite = 0;
  std::vector<PeriodicRow> varying;
};

Periods periods_of(const ThreeRowState& state, int width) {
  const auto columns = static_cast<std::size_t>(width) + 1;
  std::vector<bool> has_ended(columns);
  for (const int third : std::span(state.endings).first(columns)) {
    if (third != ThreeRowState::kNoEnding) has_ended[static_cast<std::size_t>(third)] = true;
  }
  Periods periods;
  for (int& third = periods.settled; third <= width; ++third) {
    if (has_ended[static_cast<std::size_t>(third)]) continue;
    const PeriodicRow* row = state.periodic.find(third);
    if (row == nullptr || row->from > width) break;
    ++periods.infinite;
    if (row->offsets.size() > 1) periods.varying.push_back(*row);
  }
  return periods;
}

void print_text(const Periods& periods) {
  print_out("The third rows c shorter than {} are settled: {} have P-positions [a,b,c] for every long b.\n",
            count_text(static_cast<std::uint64_t>(periods.settled)),
            count_text(static_cast<std::uint64_t>(periods.infinite)));
  if (periods.varying.empty()) {
    write_out("In each of those, a-b comes to be constant.\n");
    return;
  }
  write_out("In each of those, a-b comes to be constant, but for these:\n\n");
  print_out("{:>9}  {:>6}  {:>9}  a-b, by b modulo the period\n", "c", "period", "from b");
  for (const PeriodicRow& row : periods.varying)
    print_out("{:>9}  {:>6}  {:>9}  {}\n", row.third, row.offsets.size(), row.from,
              fmt::join(row.offsets, " "));
}

}  // namespace

void print_periods(const ThreeRowState& state, int width, Format format) {
  const Periods periods = periods_of(state, width);
  if (is_json(format)) {
    Json rows = Json::array();
    for (const PeriodicRow& row : periods.varying)
      rows.push_back({{"third_row", row.third},
                      {"period", row.offsets.size()},
                      {"from", row.from},
                      {"offsets", row.offsets}});
    print_out("{}\n",
              dump({{"settled", periods.settled}, {"infinite", periods.infinite}, {"periods", rows}}));
  } else if (is_delimited(format)) {
    print_row({"third_row", "period", "from", "offsets"}, format);
    for (const PeriodicRow& row : periods.varying) {
      print_row({std::to_string(row.third), std::to_string(row.offsets.size()), std::to_string(row.from),
                 fmt::format("{}", fmt::join(row.offsets, " "))},
                format);
    }
  } else {
    print_text(periods);
  }
}

}  // namespace chomp::app
