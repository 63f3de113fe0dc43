#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>
#include <vector>

#include "questions/openings/openings.hpp"

namespace chomp {

// A bite wins exactly if what it leaves has no winning bite.
std::uint64_t check_openings(Solver& solver, const Cell& sides, const Openings& openings,
                             const Checkpoint& checkpoint, const Budget& budget) {
  struct Claim {
    Cell box;
    Cell bite;
    bool leaves_loss = false;
  };
  constexpr double kBytesPerPosition = 400;
  constexpr double kBytesPerBite = 40;
  const auto bites_of = [](const Solid& solid) {
    return *solid.legal_bites(std::numeric_limits<int>::max());
  };
  std::vector<Solid> listed;
  std::vector<Claim> claims;
  Cell box(sides.size(), 1);
  do {
    const std::vector<Cell> wins = openings.of(box);
    const std::vector<Cell> bites = bites_of(Solid(box));
    budget.hold("the positions to check",
                static_cast<double>(bites.size() * (wins.size() + 1)) *
                    (kBytesPerPosition + (kBytesPerBite * static_cast<double>(bites.size()))));
    for (const Cell& bite : bites) {
      const Solid left = listed.emplace_back(Solid(box).after(bite));
      claims.push_back({.box = box, .bite = bite, .leaves_loss = std::ranges::count(wins, bite) > 0});
      if (!claims.back().leaves_loss) continue;
      for (const Cell& reply : bites_of(left)) {
        listed.push_back(left.after(reply));
        claims.push_back({.box = box, .bite = bite});
      }
    }
  } while (advance_within(box, sides));
  const Values request{
      .set = Solid(sides), .asked = asked::Solids{std::move(listed)}, .checkpoint = checkpoint};
  const SolidWins found = solver.plan(request, budget).run()->solid_wins;
  for (std::size_t index = 0; index < claims.size(); ++index) {
    if (found.of_asked[index].empty() != claims[index].leaves_loss)
      throw Error(fmt::format("the value of the bite ({}) of {} breaks the rules, so the solve is wrong",
                              fmt::join(claims[index].bite, ","), solid_name(Solid(claims[index].box))));
  }
  return claims.size();
}

}  // namespace chomp
