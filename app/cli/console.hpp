// Results go to standard output. Notes, errors and progress go to standard error.
#pragma once

#include <exception>
#include <string_view>

#include "chomp/context.hpp"

namespace chomp::app {

/// Whoever reads standard output has had enough.
class PipeClosed : public std::exception {};

/// Throws PipeClosed, or Error if the output cannot be written.
void write_out(std::string_view text);

/// One line on standard error, after the program's name.
void say(std::string_view message);

/// Draws a bar with the time left, once a task has run for a moment. Only for a terminal.
void show_progress(const Progress& progress);
void clear_progress();

/// Editing a line changes the terminal's mode, which must be put back even if a signal ends the program.
void remember_terminal();
void restore_terminal();

}  // namespace chomp::app
