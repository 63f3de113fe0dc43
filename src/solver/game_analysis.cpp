#include "solver/game_analysis.hpp"

#include <algorithm>
#include <set>
#include <tuple>

namespace chomp {
namespace {

std::optional<std::vector<Cell>> cells_of(const std::optional<std::vector<Bite>>& bites) {
  if (!bites) return std::nullopt;
  std::vector<Cell> cells;
  for (const Bite bite : *bites) cells.push_back({bite.row, bite.column});
  return cells;
}

}  // namespace

bool is_better(const GameMove& first, const GameMove& second) {
  const auto key = [](const GameMove& move) {
    const bool wins = move.outcome == Outcome::kP;
    return std::tuple<bool, std::int64_t, const Cell&>(!wins, (wins ? 1 : -1) * move.length.value_or(0),
                                                       move.cell);
  };
  return key(first) < key(second);
}

void GameAnalysis::settle(std::vector<GameMove> all) {
  std::ranges::sort(all, is_better);
  auto& wins = winning_moves.emplace();
  std::set<std::int64_t> values;
  for (const GameMove& move : all) {
    if (move.outcome == Outcome::kP) wins.push_back(move.cell);
    if (move.grundy) values.insert(*move.grundy);
  }
  std::ranges::sort(wins);
  winning_moves_complete = true;
  outcome = wins.empty() ? Outcome::kP : Outcome::kN;
  if (const auto left = all.empty() ? -1 : all.front().length) length = *left + 1;
  if (all.empty() || all.front().grundy) {
    std::int64_t least = 0;
    while (values.contains(least)) ++least;
    grundy = least;
  }
  moves = std::move(all);
}

void GameAnalysis::explain_gaps(const std::string& reason, bool wants_grundy) {
  const auto explain = [&](const char* key, bool is_absent) {
    if (is_absent) {
      unknown.try_emplace(key, reason);
    } else {
      unknown.erase(key);
    }
  };
  explain("outcome", !outcome);
  explain("winning_moves", !winning_moves);
  explain("winning_moves_complete", winning_moves && !winning_moves_complete);
  explain("length", !length);
  explain("moves", !moves);
  explain("moves.length", moves && !moves->empty() && !moves->front().length);
  explain("line", !line);
  explain("grundy", wants_grundy && !grundy);
  if (method.empty()) method = "none";
}

void GameAnalysis::rename_moves(const std::function<Cell(const Cell&)>& rename) {
  if (line) std::ranges::transform(*line, line->begin(), rename);
  if (winning_moves) {
    std::ranges::transform(*winning_moves, winning_moves->begin(), rename);
    std::ranges::sort(*winning_moves);
  }
  if (moves) {
    for (GameMove& move : *moves) move.cell = rename(move.cell);
    std::ranges::sort(*moves, is_better);
  }
}

GameAnalysis as_game_analysis(const Analysis& analysis) {
  GameAnalysis game{.outcome = analysis.outcome,
                    .winning_moves = cells_of(analysis.winning_moves),
                    .winning_moves_complete = analysis.winning_moves_complete,
                    .length = analysis.length,
                    .line = cells_of(analysis.line),
                    .method = analysis.method,
                    .unknown = analysis.unknown};
  if (!analysis.moves) return game;
  auto& moves = game.moves.emplace();
  for (const auto& [bite, outcome, length] : *analysis.moves)
    moves.push_back({.cell = {bite.row, bite.column}, .outcome = outcome, .length = length});
  return game;
}

}  // namespace chomp
