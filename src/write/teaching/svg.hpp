// What the pictures share. Their text is all the program's own, so none of it needs escaping.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

namespace chomp {

/// The body lies from 0 to `height`. `top` makes room above it.
inline std::string svg_document(double width, double height, std::string_view title, std::string_view body,
                                double top = 0) {
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:g}" height="{1:g}" viewBox="0 {4:g} {0:g} {1:g}" role="img" )"
      R"(font-family="sans-serif" font-size="12" text-anchor="middle" fill="#222">)"
      "\n<title>{2}</title>\n"
      R"(<rect y="{4:g}" width="{0:g}" height="{1:g}" fill="#fff"/>)"
      "\n{3}</svg>\n",
      width, height - top, title, body, top);
}

/// `y` is the middle of the text.
inline std::string svg_text(double x, double y, std::string_view text, std::string_view attributes = "") {
  return fmt::format(R"(<text x="{:g}" y="{:g}"{}>{}</text>)"
                     "\n",
                     x, y + 4, attributes, text);
}

/// A picture that can be read by itself: under its title, and over the lines of its key.
inline std::string svg_with_key(double width, double height, std::string_view title,
                                std::span<const std::string> key, std::string body) {
  constexpr double kMargin = 12;
  constexpr double kLinePitch = 17;
  // Enough for the widest of the usual fonts.
  const auto make_room = [&](std::string_view text, double letter_width) {
    width = std::max(width, (2 * kMargin) + (letter_width * static_cast<double>(text.size())));
  };
  body += svg_text(kMargin, -14, title, R"( text-anchor="start" font-size="14" font-weight="bold")");
  make_room(title, 8.6);
  for (const std::string& line : key) {
    body += svg_text(kMargin, height + (kLinePitch / 2), line, R"( text-anchor="start")");
    make_room(line, 6.4);
    height += kLinePitch;
  }
  return svg_document(width, height + (kMargin / 2), title, body, -32);
}

inline std::string svg_square(double x, double y, double side, std::string_view attributes) {
  return fmt::format(R"(<rect x="{0:g}" y="{1:g}" width="{2:g}" height="{2:g}" rx="3" {3}/>)"
                     "\n",
                     x, y, side, attributes);
}

inline constexpr std::string_view kKnownInKey =
    "A game ends early, at any position that was named as known to be lost.";

/// From pale to dark chocolate, as `share` goes from 0 to 1.
inline std::string chocolate_shade(double share) {
  const auto blend = [share](double pale, double dark) {
    return static_cast<int>(pale + ((dark - pale) * share));
  };
  return fmt::format("#{:02x}{:02x}{:02x}", blend(252, 74), blend(240, 36), blend(220, 12));
}

}  // namespace chomp
