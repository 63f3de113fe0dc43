// The pieces that all replies are written from.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "read/notation.hpp"

namespace chomp {

/// The options that change how a reply is written.
struct ReplyStyle {
  BiteStyle bite_style;
  /// "families", or the names of files.
  std::vector<std::string> known;
  bool grundy = false;
};

inline std::string_view letter(Outcome outcome) { return outcome == Outcome::kP ? "P" : "N"; }

/// The bite's two numbers in the user's style, the first as `row`.
Bite styled(Bite bite, BiteStyle style);
/// "(3,4) (5,2)"
std::string bites_text(std::span<const Bite> bites, BiteStyle style);
/// "3,4 5,2", for a cell of TSV or CSV.
std::string bites_cell(std::span<const Bite> bites, BiteStyle style);
void append_number(std::string& text, std::int64_t number);
/// "win in 5" or "lose in 4", for the player to move.
std::string length_text(std::int64_t length);

/// A JSON string. Bytes that are not UTF-8 are replaced.
std::string json_string(std::string_view text);
void append_json_string(std::string& json, std::string_view text);

/// "none", "families", or "families+my.txt", for replies to say what was known.
std::string known_name(const ReplyStyle& options);
/// " (known: families)", to follow a length; empty if nothing is known.
std::string known_remark(const ReplyStyle& options);
/// The same as a sentence.
std::string known_sentence(const ReplyStyle& options);

}  // namespace chomp
