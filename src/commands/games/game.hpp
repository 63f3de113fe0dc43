#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "commands/request.hpp"
#include "questions/analysis/analyze.hpp"
#include "teach/sentences.hpp"
#include "write/game_view.hpp"

namespace chomp {

class Game;
using GamePtr = std::shared_ptr<const Game>;

/// One position of some game. It reads a move, applies it, and tells the solver what kind of position it is.
/// It never changes.
class Game : public GameView {
 public:
  /// By default, that of its solid.
  [[nodiscard]] virtual GameAnalysis analyze(Solver& solver, const Wanted& wanted,
                                             const Budget& budget) const {
    return chomp::analyze(solver, *Computed<Solid>(solid()), wanted, budget);
  }
  /// The solves that the analysis would start.
  [[nodiscard]] virtual Plans plans(Solver& solver, const Wanted& wanted, const Budget& budget) const {
    return plan_analysis(solver, *Computed<Solid>(solid()), wanted, budget);
  }
  /// Throws InputError that says why the move is illegal.
  [[nodiscard]] virtual Cell parse_move(std::string_view text, BiteStyle style) const = 0;
  /// The move must be legal.
  [[nodiscard]] virtual GamePtr after(const Cell& move, const Budget& budget) const = 0;
  /// If its moves are the bites of one solid.
  [[nodiscard]] virtual std::optional<Solid> solid() const { return std::nullopt; }
  /// Whether known positions mean anything in it.
  [[nodiscard]] virtual bool is_flat() const { return false; }

  /// How a newcomer should think of it. A board needs no words.
  [[nodiscard]] virtual std::string introduction(Solver& /*solver*/, const Budget& /*budget*/) const {
    return "";
  }
  /// It must be P.
  [[nodiscard]] virtual LossWords words_as_loss(Solver& /*solver*/, const Budget& /*budget*/) const {
    const std::optional<Solid> shape = solid();
    return shape ? words_for_loss(*shape) : words_for_any_loss();
  }
  [[nodiscard]] Sketch sketch(const Cell& move) const override {
    const std::optional<Solid> shape = solid();
    return shape ? sketch_of(*shape, move) : Sketch();
  }
};

/// The move that one value of --bite names.
Cell read_bite(const Game& game, const std::string& text, const Request& request);

/// What each --bite leaves in turn.
GamePtr after_bites(GamePtr game, const Request& request);

}  // namespace chomp
