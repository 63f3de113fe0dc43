// One position of any game: all that fits the budget. These decide what to ask, and the planner decides how.
#pragma once

#include <span>

#include "chomp/analysis.hpp"
#include "planner/solver.hpp"

namespace chomp {

inline constexpr double kBriefSearchSeconds = 5;

/// How far to try single bites of a board that is too large to solve.
enum class Search : std::uint8_t {
  kNone,
  kBrief,     ///< For a few seconds, until one wins.
  kFirstWin,  ///< For the whole time limit, until one wins.
  kEveryWin,
};

/// What an analysis should hold. Most members are those of AnalysisOptions.
struct Wanted {
  /// The outcome and the winning moves alone.
  static Wanted outcomes() { return {.outcome_only = true, .moves = AnalysisOptions::Moves::kNever}; }

  SharedKnown known = nothing_known();
  bool outcome_only = false;
  AnalysisOptions::Moves moves = AnalysisOptions::Moves::kUpTo10000Cells;
  bool values_only = false;
  bool grundy = false;
  Search search = Search::kNone;
  /// Whether to say why the moves or the line are missing. One line of a batch has no place for that.
  bool explains_moves = true;
  Checkpoint checkpoint;  ///< For the outcomes of a finite solid.
  /// Without it, no solid with three infinite lines or more is shown to be P.
  ClosureCheck closure_check = nullptr;
};

GameAnalysis analyze(Solver& solver, const Position& position, const Wanted& wanted, const Budget& budget);
/// Of any dimension, finite or not.
GameAnalysis analyze(Solver& solver, const Solid& solid, const Wanted& wanted, const Budget& budget);
/// Each part keeps its own poison.
GameAnalysis analyze_sum(Solver& solver, std::span<const Solid> parts, const Wanted& wanted,
                         const Budget& budget);
/// For the moves of a poset, in a request whose value this sets.
GameAnalysis analyze_poset(Solver& solver, Moves position, const Wanted& wanted, const Budget& budget);

// The solves that those would start. A search of single bites is not among them.
Plans plan_analysis(Solver& solver, const Position& position, const Wanted& wanted, const Budget& budget);
Plans plan_analysis(Solver& solver, const Solid& solid, const Wanted& wanted, const Budget& budget);
Plans plan_sum(Solver& solver, std::span<const Solid> parts, const Budget& budget);

/// Says that the position will be analysed, so that one solve can cover it together with others.
void announce_analysis(Solver& solver, const Position& position, const Wanted& wanted, const Budget& budget);

}  // namespace chomp
