// Boards for pages that are printed.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "chomp/position.hpp"

namespace chomp {

inline constexpr std::string_view kHtmlStart = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
)";

struct CellNote {
  Bite cell;
  std::string text;
  std::string second_line;
  bool is_shaded = false;
};

/// White cells of at least so many pixels, with notes in the order of their cells. Labels are 8.25 pt, so the
/// picture must not be scaled: a board that is larger than a page comes as several, numbered on.
std::string paper_board(const Position& position, std::span<const CellNote> notes, double least_pitch);
/// With no labels, so at any scale.
std::string small_board(const Position& position);

}  // namespace chomp
