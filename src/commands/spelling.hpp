// Each front end has its own word for a parameter: --outcome-only, outcome-only or outcome_only.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "commands/command.hpp"

namespace chomp {

enum class Spelling : std::uint8_t { kCommandLine, kUrl, kPython };

std::string spelled(const Parameter& parameter, Spelling spelling);
/// "chomp table build", "/api/analyze" or "chomp.table_build".
std::string spelled(const Command& command, Spelling spelling);

/// The message with each "--name" and each "'chomp COMMAND'" in the front end's words. Other text in quotes
/// is the user's, and stays as it is. With no command, a name is that of the first which has it.
std::string respelled(std::string_view message, const Command* command, Spelling spelling);

}  // namespace chomp
