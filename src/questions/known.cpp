#include "questions/known.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <vector>

#include "engines/family/certificate.hpp"
#include "questions/analysis/analyze.hpp"
#include "read/notation.hpp"
#include "rules/geometry.hpp"

namespace chomp {

Known Known::families() {
  Known known;
  known.has_families_ = true;
  return known;
}

void KnownEditor::add(Known& known, std::span<const Position> positions, Solver& solver,
                      const Budget& budget) {
  const Wanted wanted = Wanted::outcomes();
  for (const Position& position : positions) {
    budget.check();
    announce_analysis(solver, position, wanted, budget);
  }
  std::vector<Position> all = known.positions_;
  for (const Position& position : positions) {
    budget.check();
    const GameAnalysis analysis = analyze(solver, position, wanted, budget);
    if (!analysis.outcome) {
      throw LimitError(worded("cannot check that {} is a P-position: {}", position_in_brief(position),
                              analysis.unknown.at("outcome")));
    }
    if (analysis.outcome == Outcome::kN)
      throw InputError(
          fmt::format("{} cannot be known as lost: it is an N-position", position_in_brief(position)));
    const bool has_transpose = position.cols() <= kMaxRows;
    budget.hold("the known positions",
                bytes_of_rows(position.rows() + (has_transpose ? position.cols() : 0)) / 2);
    all.push_back(position);
    if (has_transpose) all.push_back(position.transposed());
  }
  std::ranges::sort(all);
  all.erase(std::ranges::unique(all).begin(), all.end());
  known.positions_ = std::move(all);
}

void KnownEditor::add_certificate(Known& known, std::string_view text, const Budget& budget) {
  FamilyResult checked = check_certificate(text, budget);
  if (checked.stacks) throw InputError("the certificate is about a solid, and only boards can be known");
  known.certified_.push_back(std::make_shared<const Family>(std::move(checked.family)));
}

}  // namespace chomp
