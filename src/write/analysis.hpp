// The reply about one position of any game.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "planner/game_analysis.hpp"
#include "write/game_view.hpp"

namespace chomp {

struct ShownAnalysis {
  const GameView& view;
  const GameAnalysis& analysis;
  const ReplyStyle& style;

  /// Its text is the drawing, the verdict, every move and a line of best play.
  [[nodiscard]] Reply reply() const;
  /// For a series: its text is the verdict alone, on one line.
  [[nodiscard]] Reply item() const;

  void write_drawing_and_verdict(Output& out) const;
  /// One line for each value. The analysis must have some moves.
  void write_moves(Output& out) const;
};

Columns analysis_columns(const ReplyStyle& style, std::span<const Tally> tallies);

/// Stands in a series for a record that could not be read or answered. Its text is empty.
Reply bad_record_item(std::uint64_t line, const Message& error, const Columns& columns);

std::string moves_text(const GameView& view, std::span<const Cell> moves, BiteStyle style);

}  // namespace chomp
