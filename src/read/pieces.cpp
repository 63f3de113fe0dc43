#include "read/pieces.hpp"

#include <algorithm>

#include "read/text.hpp"

namespace chomp {
namespace {

/// The text with a 0 for all that stands within quotes or brackets, and for the mark that opens them.
std::string outside_of(std::string_view text) {
  std::string outside(text);
  std::size_t depth = 0;
  char quote = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (quote != 0) {
      if (c == '\\' && at + 1 < text.size()) outside[at++] = 0;
      if (c == quote) quote = 0;
    } else if (c == '"' || (c == '\'' && (at == 0 || contains(" \t\n([{,;:", text[at - 1])))) {
      quote = c;
    } else if (contains("([{", c)) {
      ++depth;
    } else if (contains(")]}", c) && depth > 0) {
      --depth;
    }
    if (quote != 0 || depth > 0) outside[at] = 0;
  }
  return outside;
}

}  // namespace

Pieces split_at(std::string_view text, std::initializer_list<std::string_view> separators) {
  const std::string outside = outside_of(text);
  Pieces pieces;
  std::size_t start = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    for (const std::string_view separator : separators) {
      if (at < start || !std::string_view(outside).substr(at).starts_with(separator)) continue;
      pieces.push_back(trimmed(text.substr(start, at - start)));
      start = at + separator.size();
    }
  }
  pieces.push_back(trimmed(text.substr(start)));
  return pieces;
}

Pieces split_items(std::string_view text, std::string_view separators) {
  const std::string outside = outside_of(text);
  Pieces items;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(outside.find_first_of(separators, start), text.size());
    if (const auto item = trimmed(text.substr(start, end - start)); !item.empty()) items.push_back(item);
  }
  return items;
}

bool is_balanced(std::string_view text) {
  const std::string outside = " " + outside_of(text);
  const auto closes_nothing = [](char before, char c) { return before != 0 && contains(")]}", c); };
  return std::ranges::adjacent_find(outside, closes_nothing) == outside.end() && outside.back() != 0;
}

bool is_bracketed(std::string_view piece) {
  return piece.find_first_of("([{") == 0 && outside_of(piece).find_first_not_of('\0') == piece.size() - 1;
}

}  // namespace chomp
