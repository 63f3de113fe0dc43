// Boards for pages that are printed.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "chomp/position.hpp"

namespace chomp {

inline constexpr std::string_view kRulesOfChomp =
    "Two players take turns to bite. A bite takes a square, and all below it and to its right. The top-left "
    "square (×) is poison: whoever is left with only that one loses.";
inline constexpr std::string_view kKeyToSteps =
    "In the pictures a ring is a bite, and the grey squares go with it. (2,3) means row 2, column 3.";

/// Up to the first element of the body. `style` is added to what all pages share.
std::string html_start(std::string_view title, std::string_view style = "");
inline std::string html_document(std::string_view title, const std::string& body,
                                 std::string_view style = "") {
  return html_start(title, style) + body + "</html>\n";
}

/// The top-left cell is the poison, unless it has a note.
struct CellNote {
  Bite cell;
  std::string text;
  std::string second_line;
  bool is_shaded = false;
  bool is_ringed = false;
};

/// White cells of at least so many pixels, with notes in the order of their cells. Labels are 8.25 pt, so the
/// picture must not be scaled: a board that is larger than a page comes as several, numbered on.
std::string paper_board(const Position& position, std::span<const CellNote> notes, double least_pitch);
/// With no labels, so at any scale.
std::string small_board(const Position& position);

}  // namespace chomp
