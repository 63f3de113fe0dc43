#include "write/closed_set.hpp"

#include <fmt/format.h>

#include "write/words.hpp"

namespace chomp {

Reply closed_set_reply(const ClosedSet& set) {
  const auto opening = set.opening ? std::optional(set.position.bite(*set.opening)) : std::nullopt;
  const auto single = static_cast<std::uint64_t>(
      std::ranges::count(set.families, 0U, [](const LinearFamily& family) { return family.steps.size(); }));
  const auto write_text = [&set, opening, single](Output& out) {
    write_paragraph(out, fmt::format("Proved: {} is {}.", solid_text(set.position.solid()),
                                     opening ? "won at " + bites_text(std::array{*opening}, {})
                                             : "lost for the player to move"));
    if (set.families.empty()) {
      out.write("What that leaves is P by the family of its two infinite stacks.\n");
    } else {
      out.print("Linear families: {}. Single positions: {}.\n", count_text(set.families.size() - single),
                count_text(single));
    }
  };
  const auto write_fields = [&set, opening, single](Tree& tree) {
    tree.field("stacks", [&] { write_solid(tree, set.position.solid()); })
        .field("infinite", opening ? Outcome::kN : Outcome::kP)
        .field("opening", opening)
        .field("proved", true)
        .field("families", set.families.size() - single)
        .field("single_positions", single);
  };
  return {.text = write_text, .fields = write_fields};
}

}  // namespace chomp
