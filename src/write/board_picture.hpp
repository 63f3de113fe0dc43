// A position as a picture. With `moves`, each cell shows the value of a bite there for the player who takes
// it: W5 wins in 5, and L4 loses in 4. These throw LimitError past 10,000 cells.
#pragma once

#include <span>
#include <string>

#include "solver/analysis.hpp"

namespace chomp {

void require_drawable(const Position& position);
void require_drawable(Box box);

/// With `on_paper` the cells are white, to be written on.
std::string board_svg(const Position& position, std::span<const GameMove> moves, bool on_paper = false);
struct CellNote {
  Bite cell;
  std::string text;
  std::string small_text;
  bool is_shaded = false;
};
/// On paper, with cells of 7 mm. The notes are in the order of their cells.
std::string noted_board_svg(const Position& position, std::span<const CellNote> notes);

inline constexpr std::string_view kHtmlStart = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
)";

/// A tikzpicture, which needs no library.
std::string board_tikz(const Position& position, std::span<const GameMove> moves);

}  // namespace chomp
