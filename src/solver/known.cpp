#include "chomp/known.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "chomp/analysis.hpp"
#include "chomp/error.hpp"
#include "chomp/notation.hpp"
#include "engines/family/certificate.hpp"
#include "rules/geometry.hpp"

namespace chomp {

Known Known::families() {
  Known known;
  known.has_families_ = true;
  return known;
}

void Known::add(std::span<const Position> positions, const Context& context) {
  Analyzer analyzer({.known = {}, .outcome_only = true, .moves = AnalysisOptions::Moves::kNever});
  for (const Position& position : positions) analyzer.expect(position, context);
  std::vector<Position> all = positions_;
  for (const Position& position : positions) {
    const Analysis analysis = analyzer.analyze(position, context);
    if (!analysis.outcome) {
      throw LimitError(fmt::format("cannot check that {} is a P-position: {}", to_string(position),
                                   analysis.unknown.at("outcome")));
    }
    if (analysis.outcome == Outcome::kN) {
      throw InputError(fmt::format("{} cannot be known as lost: it is an N-position", to_string(position)));
    }
    all.push_back(position);
    if (position.cols() <= kMaxRows) all.push_back(position.transposed());
  }
  std::ranges::sort(all);
  all.erase(std::ranges::unique(all).begin(), all.end());
  positions_ = std::move(all);
}

void Known::add_certificate(std::string_view text, const Context& context) {
  const FamilySet families = check_certificate(text, Budget(context));
  certified_.push_back(std::make_shared<const Family>(families.family(families.parts().shape())));
}

}  // namespace chomp
