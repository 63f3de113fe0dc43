#include "write/teaching/charts.hpp"

#include <algorithm>

#include "write/teaching/svg.hpp"

namespace chomp {
namespace {

constexpr double kPanelSide = 400;
constexpr double kPanelTop = 14;

/// A square of axes, from 0 to `most` both ways.
struct Panel {
  double left = 0;
  double most = 1;
  std::string dots;

  [[nodiscard]] double x(double value) const { return left + (kPanelSide * value / most); }
  [[nodiscard]] double y(double value) const { return kPanelTop + (kPanelSide * (1 - (value / most))); }
  // A line of no length is drawn as its round cap, in a third of the bytes of a circle.
  void add(double across, double up) { dots += fmt::format("M{:.1f} {:.1f}h0", x(across), y(up)); }

  [[nodiscard]] std::string svg(double tick, double dot, std::string_view across, std::string_view up) const {
    std::string text;
    for (int step = 0; step * tick <= most; ++step) {
      const double value = step * tick;
      text += fmt::format(R"(<path d="M{:g} {:g}V{:g}M{:g} {:g}H{:g}" stroke="#ddd"/>)"
                          "\n",
                          x(value), y(0), y(most), x(0), y(value), x(most));
      text += svg_text(x(value), y(0) + 14, fmt::format("{:g}", value));
      text += svg_text(left - 8, y(value), fmt::format("{:g}", value), R"( text-anchor="end")");
    }
    text += svg_text(x(most / 2), y(0) + 34, across);
    text += svg_text(
        0, 0, up,
        fmt::format(R"svg( transform="translate({:g} {:g}) rotate(-90)")svg", left - 46, y(most / 2)));
    return text + fmt::format(R"(<path d="{}" stroke="#5b3420" stroke-width="{:g}" stroke-linecap="round"/>)"
                              "\n",
                              dots, dot);
  }
};

}  // namespace

std::string map_svg(Box box, std::span<const MapSquare> squares, const MapWords& words) {
  constexpr double kLeft = 52;
  constexpr double kTop = 44;
  // 1x1 is no game, and stays out of the key.
  const auto [lightest, darkest] =
      std::ranges::minmax(squares.subspan(squares.size() > 1 ? 1 : 0), {}, &MapSquare::weight);
  const double most = std::max(1.0, darkest.weight);
  const auto letters = [](const MapSquare& square) { return static_cast<double>(square.label.size()); };
  const double pitch = std::max(32.0, 5 + (9 * letters(std::ranges::max(squares, {}, letters))));
  const auto x = [&](std::int64_t column) { return kLeft + (pitch * (static_cast<double>(column) - 0.5)); };
  const auto y = [&](std::int64_t row) { return kTop + (pitch * (static_cast<double>(row) - 0.5)); };
  std::string body = svg_text(kLeft, kTop - 30, "columns", R"( text-anchor="start")");
  body += svg_text(0, 0, "rows", R"svg( text-anchor="end" transform="translate(14 46) rotate(-90)")svg");
  for (std::int64_t column = 1; column <= box.cols; ++column)
    body += svg_text(x(column), kTop - 12, std::to_string(column));
  auto square = squares.begin();
  for (std::int64_t row = 1; row <= box.rows; ++row) {
    body += svg_text(kLeft - 14, y(row), std::to_string(row));
    for (std::int64_t column = 1; column <= box.cols; ++column, ++square) {
      const double share = square->weight / most;
      const double side = pitch - 2;
      body += svg_square(x(column) - (side / 2), y(row) - (side / 2), side,
                         fmt::format(R"(fill="{}")", chocolate_shade(share)));
      body +=
          svg_text(x(column), y(row), square->label, share > 0.62 ? R"( fill="#fff")" : R"( fill="#000")");
    }
  }
  std::vector<std::string> key{"Each square is the board with so many rows and columns."};
  key.insert(key.end(), words.key.begin(), words.key.end());
  if (lightest.weight < darkest.weight)
    key.push_back(
        fmt::format("The shades run from light for {} to dark for {}.", lightest.label, darkest.label));
  return svg_with_key(x(box.cols + 1), y(box.rows) + (pitch / 2) + 8, words.title, key, body);
}

std::string map_svg(Box box, std::span<const int> numbers, const MapWords& words) {
  std::vector<MapSquare> squares;
  for (const int number : numbers)
    squares.push_back({.label = std::to_string(number), .weight = static_cast<double>(number)});
  return map_svg(box, squares, words);
}

std::string three_rows_svg(int width, std::span<const std::array<int, 3>> losses) {
  Panel lengths{.left = 66, .most = static_cast<double>(width)};
  Panel ratios{.left = 550};
  for (const auto [a, b, c] : losses) {
    lengths.add(b, c);
    ratios.add(static_cast<double>(b) / a, static_cast<double>(c) / a);
  }
  double tick = 1;
  for (const int larger : {2, 5, 10, 20, 50, 100}) {
    if (width / tick > 8) tick = larger;
  }
  const double dot = std::clamp(0.7 * kPanelSide / width, 0.7, 6.0);
  const std::array<std::string, 2> key{
      "Each dot is a position with rows of a, b and c cells in which the player to move loses: a P-position.",
      "The left panel shows its two lower rows. The right one shows them as shares of the first row."};
  return svg_with_key(
      976, 466,
      fmt::format("The {} lost positions [a, b, c] of three rows, with a ≤ {}", losses.size(), width), key,
      lengths.svg(tick, dot, "second row, b", "third row, c") + ratios.svg(0.25, dot, "b / a", "c / a"));
}

}  // namespace chomp
