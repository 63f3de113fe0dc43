#include "engines/board/hook/hook_table.hpp"

#include <algorithm>
#include <utility>

#include "chomp/error.hpp"
#include "engines/board/hook/hook_sieve.hpp"

namespace chomp {

HookTable::HookTable(const HookPlan& plan, const Asked& asked, const Budget& budget)
    : is_turned_(plan.is_turned) {
  constexpr std::uint64_t kLinesWorthAThread = 1 << 22;
  if (plan.estimate.refusal) throw LimitError(*plan.estimate.refusal);
  const Hook& hook = plan.hook;
  for (std::size_t rows = 0; rows < hook.rows.size(); ++rows) {
    for (std::size_t columns = rows == 0 ? 1 : 0; columns < hook.columns.size(); ++columns) {
      const Hook inner = hook.inner(rows, columns);
      HookLines lines{.layout = HookLayout(rows == 0 ? inner.transposed() : inner)};
      const unsigned threads = lines.layout.size() < kLinesWorthAThread ? 1 : plan.threads;
      sieve_hook(lines, lines_, threads, plan.task, budget.for_worker());
      lines_.emplace(inner.core(), std::move(lines));
    }
  }
  const HookLayout layout(hook);
  HookLines lines{.layout = layout,
                  .chosen = plan.keeps_all ? std::nullopt : std::optional(lines_of(asked, layout, budget))};
  sieve_hook(lines, lines_, plan.threads, plan.task, budget);
  lines_.emplace(hook.core(), std::move(lines));
}

HookTable::Place HookTable::place_of(const Hook& position) const {
  const Rows& rows = is_turned_ ? position.columns : position.rows;
  const Rows& columns = is_turned_ ? position.rows : position.columns;
  const Box core{.rows = std::ssize(rows), .cols = std::ssize(columns)};
  if (rows.empty()) return {.core = core, .rows = columns};
  return {.core = core, .rows = rows, .columns = columns};
}

std::vector<std::uint64_t> HookTable::lines_of(const Asked& asked, const HookLayout& layout,
                                               const Budget& budget) const {
  constexpr std::size_t kLinesBetweenChecks = 1 << 16;
  std::vector<std::uint64_t> lines;
  asked([&](const Hook& position) {
    const Place place = place_of(position);
    if (place.core != layout.hook().core()) return;
    const std::uint64_t line = layout.line(place.rows, place.columns);
    if (!lines.empty() && lines.back() == line) return;
    lines.push_back(line);
    if (lines.size() % kLinesBetweenChecks == 0) budget.check();
  });
  std::ranges::sort(lines);
  lines.erase(std::ranges::unique(lines).begin(), lines.end());
  return lines;
}

bool HookTable::is_p(const Hook& position) const {
  const Place place = place_of(position);
  const HookLines& lines = lines_.at(place.core);
  std::uint64_t index = lines.layout.line(place.rows, place.columns);
  if (const auto& chosen = lines.chosen) {
    const auto found = std::ranges::lower_bound(*chosen, index);
    if (found == chosen->end() || *found != index)
      throw Error("a position of a hook was not asked for in time, which is a fault in chomp");
    index = static_cast<std::uint64_t>(found - chosen->begin());
  }
  return std::cmp_equal(lines.data()[index], place.rows.front());
}

std::uint64_t HookTable::bytes() const {
  std::uint64_t sum = 0;
  for (const auto& [core, lines] : lines_) sum += lines.bytes();
  return sum;
}

}  // namespace chomp
