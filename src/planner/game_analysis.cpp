#include "planner/game_analysis.hpp"

#include <algorithm>
#include <tuple>

namespace chomp {

bool OpenBites::contains(const Cell& bite) const {
  return std::ranges::any_of(
      ranges, [&](const Range& range) { return takes(range.first, bite) && takes(bite, range.last); });
}

GameAnalysis GameAnalysis::of_moves(std::vector<GameMove> all) {
  if (!std::ranges::is_sorted(all, is_better)) std::ranges::sort(all, is_better);
  const auto first_loss = std::ranges::find(all, Outcome::kN, &GameMove::outcome);
  GameAnalysis analysis = of_wins(std::vector(all.begin(), first_loss));
  if (all.empty() || all.front().length) analysis.length = all.empty() ? 0 : *all.front().length + 1;
  if (all.empty() || all.front().grundy) {
    // The least value that no move leaves.
    std::vector<bool> is_left(all.size() + 1);
    for (const GameMove& move : all)
      is_left[std::min(static_cast<std::size_t>(*move.grundy), all.size())] = true;
    analysis.grundy = std::find(is_left.begin(), is_left.end() - 1, false) - is_left.begin();
  }
  analysis.moves = std::move(all);
  return analysis;
}

GameAnalysis GameAnalysis::of_wins(std::vector<GameMove> wins) {
  std::ranges::sort(wins, {}, &GameMove::cell);
  return {.outcome = wins.empty() ? Outcome::kP : Outcome::kN,
          .winning_moves = std::move(wins),
          .winning_moves_complete = true};
}

GameAnalysis GameAnalysis::of_wins(std::span<const Bite> wins) {
  std::vector<GameMove> moves;
  for (const Bite bite : wins) moves.push_back({.cell = cell_of(bite), .outcome = Outcome::kP});
  return of_wins(std::move(moves));
}

std::vector<GameMove> GameAnalysis::wins_found() const {
  return winning_moves ? *winning_moves : std::vector<GameMove>();
}

std::vector<Bite> GameAnalysis::winning_bites() const {
  std::vector<Bite> bites;
  if (!winning_moves) return bites;
  for (const GameMove& move : *winning_moves) bites.push_back(bite_of(move.cell));
  return bites;
}

void GameAnalysis::rename_moves(const std::function<Cell(const Cell&)>& rename) {
  if (line) std::ranges::transform(*line, line->begin(), rename);
  for (auto* list : {&winning_moves, &moves}) {
    if (!*list) continue;
    for (GameMove& move : **list) move.cell = rename(move.cell);
  }
  if (!open_bites) return;
  for (OpenBites::Range& range : open_bites->ranges)
    range = {.first = rename(range.first), .last = rename(range.last)};
}

bool is_better(const GameMove& first, const GameMove& second) {
  const auto key = [](const GameMove& move) {
    const bool wins = move.outcome == Outcome::kP;
    const std::int64_t length = move.length ? *move.length : 0;
    return std::tuple<bool, std::int64_t, const Cell&>(!wins, wins ? length : -length, move.cell);
  };
  return key(first) < key(second);
}

}  // namespace chomp
