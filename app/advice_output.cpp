#include "advice_output.hpp"

#include "console.hpp"
#include "read/text.hpp"

namespace chomp::app {

void print_advice(std::span<const Advice> advice, bool has_overruling) {
  for (const auto& [returns_to, cases] : advice) {
    if (cases.size() == 1 && is_digit(returns_to.front())) {
      print_hanging(fmt::format("To {}: {}", returns_to, cases.front()), 2);
      continue;
    }
    print_hanging(fmt::format("To {}:", returns_to), 2);
    for (const std::string& text : cases) print_hanging(text, 4);
  }
  if (has_overruling) write_out("A rule for a bite that takes just a few cells comes before any other.\n");
}

void print_explanation(const Explanation& explanation) {
  const std::string_view reason = explanation.reason;
  const std::size_t aside = std::min(reason.find('\n'), reason.size());
  print_paragraph(reason.substr(0, aside));
  if (const auto& loss = explanation.loss; !loss) {
    write_out("\n");
    print_paragraph(
        fmt::format("The winning bite is unknown: {}.", explanation.analysis.unknown.at("winning_moves")));
  } else if (!loss->rules) {
    print_paragraph(fmt::format("The replies are not worked out: {}.", loss->unknown.at("rules")));
  } else if (!loss->rules->empty()) {
    write_out(explanation.bite ? "\nThen answer every bite so:\n" : "\nThe winner answers every bite so:\n");
    print_advice(*loss->rules, loss->has_overruling);
  }
  if (aside < reason.size()) {
    write_out("\n");
    print_paragraph(reason.substr(aside + 1));
  }
}

}  // namespace chomp::app
