// Each front end has its own word for a parameter: --outcome-only, outcome-only or outcome_only.
#pragma once

#include <cstdint>
#include <string>

#include "chomp/message.hpp"
#include "commands/command.hpp"

namespace chomp {

enum class Spelling : std::uint8_t { kCommandLine, kUrl, kPython };

std::string spelled(const Parameter& parameter, Spelling spelling);
/// With each parameter and command that it names in the front end's words. A parameter is the command's own,
/// or with no command that of the first which has it.
std::string spelled(const Message& message, const Command* command, Spelling spelling);

}  // namespace chomp
