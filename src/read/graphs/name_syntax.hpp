// The pieces of a line of names. What stands in quotes or brackets is always one piece.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "read/graphs/poset_builder.hpp"

namespace chomp {

using Pieces = std::vector<std::string_view>;
using Signs = std::span<const std::string_view>;

inline constexpr std::string_view kOpeningBrackets = "([{";
inline constexpr std::string_view kClosingBrackets = ")]}";

/// The place of the first sign that stands outside quotes and brackets, and the sign. Put longer signs first.
struct FoundSign {
  std::size_t at = 0;
  std::string_view sign;
};
std::optional<FoundSign> find_sign(std::string_view text, Signs signs);

/// Such as < for a poset, and -- for a graph. A single dash may be part of a name, and is none of them.
Signs signs_of(Structure structure);
Signs dashes();

/// Trimmed, and with the empty ones.
Pieces split_at(std::string_view text, Signs signs);
// These three leave out the empty ones.
Pieces split_words(std::string_view text);
/// At commas, semicolons and tabs.
Pieces split_list(std::string_view text);
/// At those and at spaces alike.
Pieces split_items(std::string_view text);

/// The first of tab, semicolon, comma and bar that parts two cells, if any does.
std::optional<std::string_view> delimiter_in(std::string_view text);

std::string_view without_comment(std::string_view text);
/// Whether every bracket and quote that starts a name is closed, and no other bracket closes.
bool is_balanced(std::string_view text);
bool is_bracketed(std::string_view piece);
/// Without its quotes.
std::string name_in(std::string_view piece);

/// "3", "-0.5", "0,5" or "1e-3"
bool is_number(std::string_view piece);
/// "{}", "{'weight': 2}" or "weight=2"
bool is_attribute(std::string_view piece);

}  // namespace chomp
