// How to win one position of any game, as a reply or as a page.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "teach/explainer.hpp"
#include "write/game_view.hpp"
#include "write/teaching/sketch.hpp"

namespace chomp {

struct ShownExplanation {
  std::shared_ptr<const GameView> game;
  /// The game itself if it is P, and otherwise what the winning bite leaves. Null if neither is known.
  std::shared_ptr<const GameView> loss;
  ReplyStyle style;
  Explanation explanation;
  /// How to think of this kind of game. A board needs none.
  std::string introduction;
  Step verdict;
  /// Empty if they are too many or too large to draw.
  std::vector<Step> replies;
  /// Whether text gives every reply, however many there are.
  bool is_in_full = false;

  [[nodiscard]] Reply reply() const;
  /// Without the board that the reply starts with.
  void write_text(Output& out) const;
  [[nodiscard]] std::string html() const;
};

}  // namespace chomp
