#include "read/graphs/name_syntax.hpp"

#include <algorithm>
#include <array>

#include "read/text.hpp"

namespace chomp {
namespace {

/// Past the quote or bracket that closes the one at the start. 0 if none does.
std::size_t end_of_group(std::string_view text) {
  int depth = 0;
  bool is_quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '"') is_quoted = !is_quoted;
    if (!is_quoted && contains(kOpeningBrackets, text[at])) ++depth;
    if (!is_quoted && contains(kClosingBrackets, text[at])) --depth;
    if (depth == 0 && !is_quoted && !text.substr(at).starts_with("\"\"")) return at + 1;
  }
  return 0;
}

bool may_start_name(std::string_view text, std::size_t at) {
  return at == 0 || contains(" \t,;|<>=-:", text[at - 1]);
}

/// Calls stops(place) for each character outside quotes and brackets, until it is true. A bracket that is
/// never closed is such a character.
template <typename Stops>
std::size_t find_outside(std::string_view text, const Stops& stops) {
  // Looking for the end of each of a million open brackets would take for ever.
  int tries_left = 8;
  for (std::size_t at = 0; at < text.size();) {
    const bool opens = contains(kOpeningBrackets, text[at]) || (text[at] == '"' && may_start_name(text, at));
    const std::size_t size = opens && tries_left > 0 ? end_of_group(text.substr(at)) : 0;
    if (opens && size == 0) tries_left = std::max(tries_left - 1, 0);
    if (size == 0 && stops(at)) return at;
    at += std::max<std::size_t>(size, 1);
  }
  return kNowhere;
}

/// Calls visit(FoundSign) for each sign in turn, until it is true.
template <typename Visit>
void visit_signs(std::string_view text, Signs signs, const Visit& visit) {
  std::size_t past_last = 0;
  find_outside(text, [&](std::size_t at) {
    const auto sign =
        std::ranges::find_if(signs, [&](std::string_view each) { return text.substr(at).starts_with(each); });
    if (at < past_last || sign == signs.end()) return false;
    past_last = at + sign->size();
    return visit(FoundSign{.at = at, .sign = *sign});
  });
}

Pieces split_tightly(std::string_view text, std::initializer_list<std::string_view> separators) {
  Pieces pieces = split_at(text, separators);
  std::erase(pieces, "");
  return pieces;
}

}  // namespace

std::optional<FoundSign> find_sign(std::string_view text, Signs signs) {
  std::optional<FoundSign> first;
  visit_signs(text, signs, [&](FoundSign found) { return (first = found).has_value(); });
  return first;
}

Signs signs_of(Structure structure) {
  static constexpr auto kOfPosets =
      std::to_array<std::string_view>({"<=", "->", "<", "≤", "→", ">=", ">", "≥"});
  static constexpr auto kOfGraphs = std::to_array<std::string_view>({"<->", "--", "->", "↔", "→", "—"});
  if (structure == Structure::kPoset) return kOfPosets;
  return kOfGraphs;
}

Signs dashes() {
  static constexpr auto kDashes = std::to_array<std::string_view>({"-", "–"});
  return kDashes;
}

Pieces split_at(std::string_view text, Signs signs) {
  Pieces pieces;
  std::size_t start = 0;
  visit_signs(text, signs, [&](FoundSign found) {
    pieces.push_back(trimmed(text.substr(start, found.at - start)));
    start = found.at + found.sign.size();
    return false;
  });
  pieces.push_back(trimmed(text.substr(start)));
  return pieces;
}

Pieces split_words(std::string_view text) { return split_tightly(text, {" ", "\t", "\u00A0"}); }
Pieces split_list(std::string_view text) { return split_tightly(text, {",", ";", "\t"}); }
Pieces split_items(std::string_view text) { return split_tightly(text, {",", ";", "\t", " "}); }

std::optional<std::string_view> delimiter_in(std::string_view text) {
  if (trimmed(text).starts_with('|') && trimmed(text).ends_with('|')) return "|";
  text = trimmed(text, " \t,;");
  for (const std::string_view delimiter : {"\t", ";", ",", " | "}) {
    if (find_sign(text, {&delimiter, 1})) return trimmed(delimiter, " ");
  }
  return std::nullopt;
}

std::string_view without_comment(std::string_view text) {
  const auto starts_one = [&](std::size_t at, bool has_cells) {
    const std::string_view rest = text.substr(at, 8);
    if (!contains("#/", rest.front()) || !starts_comment(rest)) return false;
    const bool follows_space = at == 0 || contains(" \t", text[at - 1]);
    // A cell may hold "C#" or "Room #2".
    return has_cells ? follows_space && !is_digits(rest.substr(1, 1)) : follows_space || rest.front() == '#';
  };
  const auto before_comment = [&](bool has_cells) {
    return text.substr(0, find_outside(text, [&](std::size_t at) { return starts_one(at, has_cells); }));
  };
  const std::string_view cells = before_comment(true);
  return delimiter_in(cells) ? cells : before_comment(false);
}

bool is_balanced(std::string_view text) {
  return find_outside(text, [&](std::size_t at) {
           return contains(kClosingBrackets, text[at]) ||
                  ((contains(kOpeningBrackets, text[at]) || text[at] == '"') && may_start_name(text, at));
         }) == kNowhere;
}

bool is_bracketed(std::string_view piece) {
  return !piece.empty() && contains(kOpeningBrackets, piece.front()) && end_of_group(piece) == piece.size();
}

std::string name_in(std::string_view piece) {
  if (piece.size() < 2 || !piece.starts_with('"') || !piece.ends_with('"')) return std::string(piece);
  std::string name(trimmed(piece.substr(1, piece.size() - 2)));
  replace_all(name, "\"\"", "\"");
  return name;
}

bool is_number(std::string_view piece) {
  const auto unsigned_part = [](std::string_view text) {
    return text.substr(text.find_first_of("+-") == 0 ? 1 : 0);
  };
  const std::size_t power = piece.find_first_of("eE");
  if (power != kNowhere && !is_digits(unsigned_part(piece.substr(power + 1)))) return false;
  std::string digits(unsigned_part(piece.substr(0, power)));
  if (const std::size_t point = digits.find_first_of(".,"); point != kNowhere) digits.erase(point, 1);
  return is_digits(digits);
}

bool is_attribute(std::string_view piece) {
  return piece == "{}" || (piece.starts_with('{') && piece.ends_with('}') && contains(piece, ':')) ||
         (piece.find('=') > 0 && contains(piece, '=') && !piece.starts_with('"'));
}

}  // namespace chomp
