// The program's commands: those of the table, and the two that are front ends themselves.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "commands/command.hpp"

namespace chomp::app {

Command play_command();
Command serve_command();

const std::vector<Command>& program_commands();

/// The words that stand for a parameter in the help: "-o,--output", or "BOX".
std::string flags_of(const Parameter& parameter);
/// Its help, with its choices and whether it may be repeated.
std::string help_of(const Parameter& parameter);

/// For the page that `man chomp` shows.
std::string man_page();
/// The words that may follow these arguments and start as the last does, one a line.
std::string completions(std::span<const std::string> words);

}  // namespace chomp::app
