#include "commands/command.hpp"

#include <algorithm>

#include "commands/all.hpp"

namespace chomp {

const Parameter* Command::parameter(std::string_view wanted) const {
  const auto found = std::ranges::find(parameters, wanted, &Parameter::name);
  return found == parameters.end() ? nullptr : &*found;
}

const std::vector<Command>& all_commands() {
#define CHOMP_LIST_COMMAND(name) name(),
  static const std::vector<Command> kAll{CHOMP_COMMANDS(CHOMP_LIST_COMMAND)};
  return kAll;
}

const Command* find_command(std::string_view name) {
  const auto found = std::ranges::find(all_commands(), name, &Command::name);
  return found == all_commands().end() ? nullptr : &*found;
}

}  // namespace chomp
