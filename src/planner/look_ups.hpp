// The values of a set, as an engine hands them over.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "planner/game_analysis.hpp"
#include "rules/hook.hpp"
#include "rules/periods.hpp"
#include "rules/ranking.hpp"
#include "rules/solid_wins.hpp"

namespace chomp {

/// Whether the values below the first shape can answer for the second, either way round.
bool covers(const Position& shape, const Position& essential);

using IsP = std::function<bool(std::span<const int>)>;
/// Gets a bite as its row and the length that it cuts that row to, and the value that it leaves.
using BiteVisit = std::function<void(Level row, int length, int value_left)>;

/// An engine fills in the members that its request asks for. An outcome is 0 for P and 1 for N, so that for
/// outcomes and lengths alike, even means P.
struct LookUps {
  using Bites = std::function<void(const Rows&, const BiteVisit&)>;
  using Loss = std::function<std::optional<int>(std::span<const int>)>;

  std::string method;
  /// If the boards lie in a shape that covers() the set, and not in the set itself.
  std::optional<Position> shape;

  IsP is_p;
  std::function<int(const Rows&)> value;
  Bites for_each_bite;
  // Where only P-positions are stored, these two take far less than all bites would. Each may visit more.
  Bites for_each_win;
  /// The bites that leave a game one shorter.
  Bites for_each_best_bite;
  double seconds_per_value = 5e-8;
  std::function<int(std::uint64_t rank)> at_rank;
  /// Quicker than `is_p`, if it is there.
  HookIsP hook_is_p;
  std::function<std::uint64_t()> count_p;
  Periods periods;

  /// For a solid within the set: each bite, and the value that it leaves.
  std::function<std::vector<std::pair<Cell, int>>(const Solid&)> bites_of;
  SolidWins solid_wins;

  /// For values that cost as little for one bite as for another.
  static LookUps of_bites(const std::function<int(const Rows&)>& value, const Bites& for_each_bite);
  /// These take a look-up for each bite.
  static LookUps of_outcomes(const IsP& is_p);
  static LookUps of_lengths(const std::function<int(const Rows&)>& length);
  /// From the lengths of P-positions alone: `loss` gives nothing for an N-position, and `for_each_win` is
  /// asked only of those.
  static LookUps of_losses(const Loss& loss, const Bites& for_each_win);
  /// Outcomes, from all the winning bites of a board.
  static LookUps of_wins(const std::function<std::vector<Bite>(const Rows&)>& wins);
  /// The outcomes of a flat box, from those of its sieved_box(). count_p(width) counts the P-positions there
  /// whose first row is at most so long.
  static LookUps of_sieved(Box box, const IsP& is_p, const std::function<std::uint64_t(int)>& count_p);
};

/// One row is won by leaving the poison, and two rows at the far corner.
std::vector<Bite> openings_of_two_rows(const Rows& rectangle);

}  // namespace chomp
