#pragma once

#include <cmath>
#include <string>
#include <string_view>

#include "chomp/position.hpp"
#include "write/teaching/svg.hpp"

namespace chomp {

/// Where the cells of a picture lie.
struct CellGrid {
  double pitch = 0;
  double side = 0;
  double margin = 0;
  /// The rows and columns that lie before the picture.
  Box skipped{.rows = 0, .cols = 0};

  [[nodiscard]] double edge(std::int64_t line) const {
    return margin + (pitch * static_cast<double>(line - 1));
  }
  [[nodiscard]] double middle(std::int64_t line) const { return edge(line) + (side / 2); }

  [[nodiscard]] std::string square(Bite cell, std::string_view attributes) const {
    return svg_square(edge(cell.column - skipped.cols), edge(cell.row - skipped.rows), side, attributes);
  }
  [[nodiscard]] std::string text(Bite cell, std::string_view words, std::string_view attributes,
                                 double lowered = 0) const {
    return svg_text(middle(cell.column - skipped.cols), middle(cell.row - skipped.rows) + lowered, words,
                    attributes);
  }

  [[nodiscard]] std::string ring(Bite cell) const {
    return fmt::format(R"(<circle cx="{:g}" cy="{:g}" r="{:g}" fill="#fff" stroke="#000" stroke-width="2"/>)"
                       "\n",
                       middle(cell.column - skipped.cols), middle(cell.row - skipped.rows), (side / 2) - 1);
  }

  [[nodiscard]] std::string poison() const {
    const double inset = std::round(0.27 * side);
    return svg_square(margin, margin, side, R"(fill="#222")") +
           fmt::format(
               R"(<path d="M{0:g} {0:g}l{1:g} {1:g}m0-{1:g}l-{1:g} {1:g}" stroke="#fff" stroke-width="3" stroke-linecap="round"/>)"
               "\n",
               margin + inset, side - (2 * inset));
  }

  /// Of so many rows and columns.
  [[nodiscard]] std::string numbers(Box count, std::string_view attributes = "") const {
    std::string body;
    for (std::int64_t row = 1; row <= count.rows; ++row)
      body += svg_text(margin / 2, middle(row), std::to_string(skipped.rows + row), attributes);
    for (std::int64_t column = 1; column <= count.cols; ++column)
      body += svg_text(middle(column), margin / 2, std::to_string(skipped.cols + column), attributes);
    return body;
  }
};

}  // namespace chomp
