// The one rule that tells a blank line, a comment and a title from a record; docs/reference/input.md states
// it. A line that is none of these is a record, whole or damaged.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "read/files/line_reader.hpp"

namespace chomp {

/// Is told how a reader took what it could have taken otherwise.
using Notes = std::function<void(const std::string&)>;
inline void ignore_note(const std::string& /*note*/) {}

/// Nothing but spaces and empty cells, or the rule under a table's header.
bool is_blank(std::string_view line);
/// "#N/A" and its like, which are no comments.
bool starts_spreadsheet_error(std::string_view text);
/// Whether the rest of a line is a comment, or the fence or "sep=" line that an export adds.
bool starts_comment(std::string_view text);
/// Whether the line starts as words do, and bears no trace of a record of numbers. Above the first record
/// such a line is a title, unless its reader finds a trace of its own kind of record there.
bool is_prose(std::string_view line);

void note_title(const Line& line, const Notes& notes);
/// Throws InputError: "line 3, 'a <', ends with no name".
[[noreturn]] void refuse_line(const Line& line, const Message& why);

/// The first line of what `analyze` and `explain` write for people.
inline constexpr std::string_view kReplyHeading = "Position ";

}  // namespace chomp
