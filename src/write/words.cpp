#include "write/words.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rules/geometry.hpp"
#include "write/json.hpp"

namespace chomp {
namespace {

std::string joined_bites(std::span<const Bite> bites, BiteStyle style, std::string_view open,
                         std::string_view close) {
  std::string text;
  for (const Bite bite : bites) {
    const Bite shown = styled(bite, style);
    append_number((text += text.empty() ? "" : " ") += open, shown.row);
    append_number(text += ',', shown.column);
    text += close;
  }
  return text;
}

}  // namespace

Bite styled(Bite bite, BiteStyle style) {
  if (style.zero_based) bite = {.row = bite.row - 1, .column = bite.column - 1};
  return style.column_first ? transposed(bite) : bite;
}

std::string bites_text(std::span<const Bite> bites, BiteStyle style) {
  return joined_bites(bites, style, "(", ")");
}
std::string bites_cell(std::span<const Bite> bites, BiteStyle style) {
  return joined_bites(bites, style, "", "");
}

void append_number(std::string& text, std::int64_t number) {
  const fmt::format_int digits(number);
  for (const char digit : std::string_view(digits.data(), digits.size())) text += digit;
}

std::string length_text(std::int64_t length) {
  return fmt::format("{} in {}", length % 2 == 0 ? "lose" : "win", length);
}

std::string json_string(std::string_view text) { return dump(text); }

void append_json_string(std::string& json, std::string_view text) {
  if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; })) {
    json.append(1, '"').append(text).append(1, '"');
  } else {
    json += json_string(text);
  }
}

std::string known_name(const ReplyStyle& options) {
  return options.known.empty() ? "none" : fmt::format("{}", fmt::join(options.known, "+"));
}

std::string known_remark(const ReplyStyle& options) {
  return options.known.empty() ? "" : " (known: " + known_name(options) + ")";
}

std::string known_sentence(const ReplyStyle& options) {
  std::vector<std::string> parts;
  for (const std::string& what : options.known) {
    if (what == "none") continue;
    parts.push_back(what == "families" ? "the L with equal arms, [a,a-1], [a,a-2,2]"
                                       : "the positions in " + what);
  }
  if (parts.empty()) return "Lengths count every bite until only the poison is left.";
  return fmt::format("Known as lost in 0: {}, and their transposes.", fmt::join(parts, ", "));
}

}  // namespace chomp
