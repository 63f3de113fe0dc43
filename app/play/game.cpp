#include "play/game.hpp"

#include <fmt/format.h>

#include "chomp/error.hpp"
#include "read/game_notation.hpp"
#include "read/text.hpp"
#include "rules/geometry.hpp"
#include "write/typed_bites.hpp"

namespace chomp::app {
namespace {

constexpr std::size_t kMostMovesInPlay = kMostCellsListed - 1;

Solid board_to_play(const std::string& text) {
  std::vector<Solid> parts = parse_any_game(text);
  if (parts.size() > 1 || !parts.front().is_finite())
    throw InputError("a game is played on one finite board; 'chomp analyze' takes sums and infinite boards");
  return std::move(parts.front());
}

}  // namespace

Game::Game(GameSetup setup, const Context& context) : setup_(std::move(setup)) {
  if (setup_.is_divisors) {
    const DivisorGame divisors = DivisorGame::of_number(setup_.start, Budget(context));
    turns_.push_back({.solid = divisors.solid(), .divisors = divisors});
  } else {
    turns_.push_back({.solid = board_to_play(setup_.start)});
  }
  if (!solid().legal_bites(kMostMovesInPlay)) {
    throw LimitError(fmt::format("{} has over 10,000 {}, which is the most for a game in the terminal",
                                 quote(setup_.start), setup_.is_divisors ? "divisors" : "cells"));
  }
}

std::vector<Cell> Game::legal_moves() const {
  return solid().legal_bites(kMostMovesInPlay).value_or(std::vector<Cell>());
}

bool Game::is_computers_turn() const {
  return setup_.computer && (moves_.size() % 2 == 0) == setup_.computer_starts;
}

GameView Game::view(const ReplyStyle& style) const {
  const auto& divisors = turns_.back().divisors;
  return divisors ? view_of_divisors(*divisors) : view_of_boards({&solid(), 1}, style);
}

void Game::play_typed(const std::string& text, BiteStyle style) {
  std::optional<DivisorGame> divisors = turns_.back().divisors;
  if (!divisors) {
    std::vector<Solid> parts{solid()};
    moves_.push_back(take_bite(parts, text, style, "the bite"));
    turns_.push_back({.solid = std::move(parts.front())});
    return;
  }
  divisors->take(text);
  if (divisors->taken_cells().size() != moves_.size() + 1) throw InputError("name one divisor at a time");
  moves_.push_back(divisors->taken_cells().back());
  turns_.push_back({.solid = divisors->solid(), .divisors = divisors});
}

void Game::play(const Cell& move) { play_typed(view({}).move_text(move), {}); }

void Game::undo() {
  moves_.pop_back();
  turns_.pop_back();
}

}  // namespace chomp::app
