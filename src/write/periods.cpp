#include "write/periods.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace chomp {

ShownPeriods::ShownPeriods(const Periods& periods, Message why_no_start)
    : settled_(periods.settled), infinite_(periods.repeating.size()) {
  std::ranges::copy_if(periods.repeating, std::back_inserter(varying_),
                       [](const ThirdRowPeriod& period) { return period.row.offsets.size() > 1; });
  if (std::ranges::any_of(varying_, [](const ThirdRowPeriod& period) { return !period.start; }))
    why_no_start_ = std::move(why_no_start);
}

void ShownPeriods::write_text(Output& out) const {
  out.print("The third rows c shorter than {} are settled: {} have P-positions [a,b,c] for every long b.\n",
            count_text(static_cast<std::uint64_t>(settled_)), count_text(infinite_));
  if (varying_.empty()) {
    out.write("In each of those, a-b comes to be constant.\n");
    return;
  }
  out.write("In each of those, a-b comes to be constant, but for these:\n\n");
  out.print("{:>9}  {:>6}  {:>9}  a-b, by b modulo the period\n", "c", "period", "from b");
  for (const auto& [row, start] : varying_)
    out.print("{:>9}  {:>6}  {:>9}  {}{}\n", row.third, row.offsets.size(), start.value_or(row.from),
              spaced(row.offsets), start ? "" : "  (it may start earlier)");
  if (!why_no_start_.empty())
    write_paragraph(out, "Where some start is not computed: " + why_no_start_ + ".");
}

void ShownPeriods::write_fields(Tree& tree) const {
  tree.field("settled", settled_)
      .field("infinite", infinite_)
      .objects("periods", varying_, [&](const ThirdRowPeriod& period) {
        tree.field("third_row", period.row.third)
            .field("period", period.row.offsets.size())
            .field("from", period.row.from)
            .field("offsets", period.row.offsets)
            .field("start", period.start);
      });
  if (!why_no_start_.empty()) tree.field("unknown", Reasons{{"periods.start", why_no_start_}});
}

Reply ShownPeriods::reply() const {
  const auto write_rows = [this](RowWriter& rows) {
    for (const auto& [row, start] : varying_)
      rows.row({std::to_string(row.third), std::to_string(row.offsets.size()), std::to_string(row.from),
                spaced(row.offsets), number_cell(start)});
  };
  return {.text = [this](Output& out) { write_text(out); },
          .fields = [this](Tree& tree) { write_fields(tree); },
          .columns = {"third_row", "period", "from", "offsets", "start"},
          .rows = write_rows};
}

}  // namespace chomp
