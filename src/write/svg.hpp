// What the pictures share. Their text is all the program's own, so none of it needs escaping.
#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>

namespace chomp {

inline std::string svg_document(double width, double height, std::string_view title, std::string_view body) {
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:g}" height="{1:g}" viewBox="0 0 {0:g} {1:g}" role="img" )"
      R"(font-family="sans-serif" font-size="12" text-anchor="middle" fill="#222">)"
      "\n<title>{2}</title>\n"
      R"(<rect width="{0:g}" height="{1:g}" fill="#fff"/>)"
      "\n{3}</svg>\n",
      width, height, title, body);
}

/// `y` is the middle of the text.
inline std::string svg_text(double x, double y, std::string_view text, std::string_view attributes = "") {
  return fmt::format(R"(<text x="{:g}" y="{:g}"{}>{}</text>)"
                     "\n",
                     x, y + 4, attributes, text);
}

inline std::string svg_square(double x, double y, double side, std::string_view attributes) {
  return fmt::format(R"(<rect x="{0:g}" y="{1:g}" width="{2:g}" height="{2:g}" rx="3" {3}/>)"
                     "\n",
                     x, y, side, attributes);
}

/// From pale to dark chocolate, as `share` goes from 0 to 1.
inline std::string chocolate_shade(double share) {
  const auto blend = [share](double pale, double dark) {
    return static_cast<int>(pale + ((dark - pale) * share));
  };
  return fmt::format("#{:02x}{:02x}{:02x}", blend(252, 74), blend(240, 36), blend(220, 12));
}

}  // namespace chomp
