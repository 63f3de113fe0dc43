#pragma once

#include "commands/parameters.hpp"
#include "commands/request.hpp"

namespace chomp {

// Every command, in the order of the help.
// clang-format off
#define CHOMP_COMMANDS(X) \
  X(analyze_command) \
  X(openings_command) \
  X(lengths_command) \
  X(list_command) \
  X(count_command) \
  X(sequence_command) \
  X(family_command) \
  X(explain_command) \
  X(book_command) \
  X(rate_command) \
  X(divisors_command) \
  X(table_build_command) \
  X(table_info_command) \
  X(table_verify_command) \
  X(puzzles_command) \
  X(plot_command) \
  X(worksheet_command) \
  X(export_command) \
  X(tasks_command) \
  X(score_command)
// clang-format on

#define CHOMP_DECLARE_COMMAND(name) Command name();
CHOMP_COMMANDS(CHOMP_DECLARE_COMMAND)

}  // namespace chomp
