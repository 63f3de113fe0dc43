// What a list and a count of a set share: the filters, and the values that take a solve of their own.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "planner/solver.hpp"

namespace chomp {

struct SetQuestion {
  PositionSet set;
  ListOptions options;
  ShapeRules shapes;
  /// Only positions with this Grundy value, and with so many winning moves.
  std::optional<int> grundy;
  std::optional<int> winning_moves;
  /// Which of those two the answer gives.
  bool shows_grundy = false;
  bool shows_winning_moves = false;

  /// With no sides of 1, cut to what a pattern can reach, and with the outcome P if other filters leave no
  /// other. Throws InputError if its parts are at odds.
  [[nodiscard]] SetQuestion prepared(const Budget& budget) const;
  // In a question that is prepared:
  [[nodiscard]] bool needs_grundy() const;
  [[nodiscard]] bool needs_winning_moves() const;
  [[nodiscard]] bool needs_measures() const { return needs_grundy() || needs_winning_moves(); }
};

struct Measures {
  int grundy = 0;
  int winning_moves = 0;

  /// If the question needs measures.
  [[nodiscard]] Outcome outcome() const {
    return grundy == 0 && winning_moves == 0 ? Outcome::kP : Outcome::kN;
  }
};

/// The measures of every position, as far as a question needs them. The others are 0.
class SetMeasures {
 public:
  /// The question is prepared. The budget holds their memory from then on.
  SetMeasures(Solver& solver, const SetQuestion& question, const Budget& budget);

  /// Nothing if a filter on them leaves the position out.
  [[nodiscard]] std::optional<Measures> at(std::uint64_t rank) const {
    const Measures found{.grundy = grundy_ ? grundy_(rank) : 0,
                         .winning_moves = winning_moves_ ? winning_moves_(rank) : 0};
    const bool is_admitted = question_.grundy.value_or(found.grundy) == found.grundy &&
                             question_.winning_moves.value_or(found.winning_moves) == found.winning_moves;
    return is_admitted ? std::optional(found) : std::nullopt;
  }

 private:
  const SetQuestion& question_;
  MeasureQuery::Answer grundy_;
  MeasureQuery::Answer winning_moves_;
};

/// For work of several solves: throws LimitError now if a later one would be refused, or all together take
/// too long.
void refuse_at_once(Solver& solver, const std::string& task, const Budget& budget,
                    const std::function<void(const Budget&)>& ask);

}  // namespace chomp
