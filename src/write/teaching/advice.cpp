#include "write/teaching/advice.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "read/text.hpp"

namespace chomp {

void write_advice(Output& out, std::span<const Advice> advice) {
  for (const auto& [returns_to, cases, is_known] : advice) {
    const std::string heading = fmt::format("To {}{}:", returns_to, is_known ? " (known)" : "");
    if (cases.size() == 1 && is_digit(returns_to.front())) {
      write_hanging(out, heading + " " + cases.front(), 2);
      continue;
    }
    write_hanging(out, heading, 2);
    for (const std::string& text : cases) write_hanging(out, text, 4);
  }
}

void write_advice_in_brief(Output& out, std::span<const Advice> advice) {
  constexpr std::size_t kMostRules = 40;
  constexpr std::size_t kRulesInBrief = 15;
  constexpr std::size_t kCasesInBrief = 5;
  std::size_t left_out = 0;
  for (const Advice& group : advice) left_out += group.cases.size();
  if (left_out <= kMostRules) {
    write_advice(out, advice);
    return;
  }
  std::size_t groups = 0;
  for (std::size_t shown = 0; shown < kRulesInBrief && groups < advice.size(); ++groups) {
    Advice group = advice[groups];
    group.cases.resize(std::min(group.cases.size(), kCasesInBrief));
    write_advice(out, {&group, 1});
    shown += group.cases.size();
    left_out -= group.cases.size();
  }
  write_wrapped(out, fmt::format("There are {} more rules. 'chomp explain --all-moves' lists them all.",
                                 count_text(left_out)));
}

}  // namespace chomp
