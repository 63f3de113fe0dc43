// What a list and a count of a set share: the filters, and the values that take a solve of their own.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "chomp/box.hpp"
#include "planner/solver.hpp"
#include "rules/score.hpp"
#include "rules/shape_filter.hpp"

namespace chomp {

bool admits(const ListOptions& options, int length);
/// Whether any N-position could pass the filters.
bool admits_wins(const ListOptions& options);
bool filters_on_length(const ListOptions& options);

/// By score: whether its length passes the filters. One thread at a time.
class AdmittedScores {
 public:
  explicit AdmittedScores(const ListOptions& options) : options_(&options) {}

  template <typename Score>
  const std::vector<char>& of() {
    std::vector<char>& admitted = sizeof(Score) == 1 ? narrow_ : wide_;
    for (std::size_t score = admitted.size(); score <= kLostAtOnce<Score>; ++score)
      admitted.push_back(admits(*options_, length_of(static_cast<Score>(score))) ? 1 : 0);
    return admitted;
  }

 private:
  const ListOptions* options_;
  std::vector<char> narrow_;
  std::vector<char> wide_;
};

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
struct SetMeasures {
  /// Nothing if a filter on them leaves the position out.
  [[nodiscard]] std::optional<Measures> at(std::uint64_t rank) const {
    const Measures found{.grundy = grundy ? grundy->at_rank(rank) : 0,
                         .winning_moves = winning_moves ? winning_moves->at_rank(rank) : 0};
    const bool is_admitted = only_grundy.value_or(found.grundy) == found.grundy &&
                             only_winning_moves.value_or(found.winning_moves) == found.winning_moves;
    return is_admitted ? std::optional(found) : std::nullopt;
  }

  std::optional<int> only_grundy;
  std::optional<int> only_winning_moves;
  SharedLookUps grundy;
  SharedLookUps winning_moves;
};

/// The question is prepared. The budget holds their memory from now on, for the plans that follow.
Planned<SetMeasures> plan_measures(Solver& solver, const SetQuestion& question, Budget& budget);

}  // namespace chomp
