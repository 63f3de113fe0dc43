#pragma once

#include <string>
#include <vector>

#include "commands/arguments.hpp"

namespace chomp::app {

struct CommandLine {
  /// Null if the arguments only asked for help or the version. That is then the `text` to print.
  const Command* command = nullptr;
  Arguments::Pairs pairs;
  std::string text;
};

/// Throws InputError.
CommandLine parse_command_line(const std::vector<std::string>& words);

}  // namespace chomp::app
