#include "play/match.hpp"

#include <fmt/format.h>

#include "commands/games/boards.hpp"
#include "commands/games/divisors.hpp"
#include "read/text.hpp"
#include "rules/geometry.hpp"

namespace chomp::app {
namespace {

constexpr std::size_t kMostMovesInPlay = kMostCellsListed - 1;

}  // namespace

Match::Match(MatchSetup setup, const Budget& budget)
    : setup_(std::move(setup)),
      budget_(&budget),
      turns_{setup_.is_divisors ? divisor_game(DivisorGame::of_number(setup_.start, budget))
                                : typed_game(setup_.start, {}, budget)} {
  const std::optional<Solid> solid = game()->solid();
  if (!solid || !solid->is_finite())
    throw InputError("a game is played on one finite board; 'chomp analyze' takes sums and infinite boards");
  if (!solid->legal_bites(kMostMovesInPlay)) {
    throw LimitError(fmt::format("{} has over 10,000 {}, which is the most for a game in the terminal",
                                 quote(setup_.start), setup_.is_divisors ? "divisors" : "cells"));
  }
}

std::vector<Cell> Match::legal_moves() const {
  const std::optional<Solid> solid = game()->solid();
  return solid ? *solid->legal_bites(kMostMovesInPlay) : std::vector<Cell>();
}

bool Match::is_computers_turn() const {
  return setup_.computer && (moves_.size() % 2 == 0) == setup_.computer_starts;
}

void Match::play_typed(const std::string& text, BiteStyle style) {
  try {
    play(game()->parse_move(text, style));
  } catch (const InputError& error) {
    if (setup_.is_divisors) throw;
    throw InputError(fmt::format("the bite {}: {}", quote(text), error.what()));
  }
}

void Match::play(const Cell& move) {
  turns_.push_back(game()->after(move, *budget_));
  moves_.push_back(move);
}

void Match::undo() {
  moves_.pop_back();
  turns_.pop_back();
}

}  // namespace chomp::app
