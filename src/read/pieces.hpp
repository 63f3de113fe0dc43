// The pieces of a text. What stands in quotes or brackets is always one piece.
#pragma once

#include <string_view>
#include <vector>

namespace chomp {

using Pieces = std::vector<std::string_view>;

/// The trimmed pieces between the separators, with the empty ones. Put longer separators first.
Pieces split_at(std::string_view text, std::initializer_list<std::string_view> separators);
/// At any of these characters, without the empty pieces.
Pieces split_items(std::string_view text, std::string_view separators = " \t\n,;");

/// Whether every bracket and quote is closed, and no other bracket closes.
bool is_balanced(std::string_view text);
bool is_bracketed(std::string_view piece);

}  // namespace chomp
