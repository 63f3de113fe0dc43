// Results go to standard output, through one buffer. Notes, errors and progress go to standard error.
#pragma once

#include <fmt/core.h>

#include <exception>
#include <string_view>

#include "chomp/context.hpp"

namespace chomp::app {

/// Whoever reads standard output has had enough.
class PipeClosed : public std::exception {};

/// These throw PipeClosed, or Error if the output cannot be written.
void write_out(std::string_view text);
void flush_out();

template <typename... Args>
void print_out(fmt::format_string<Args...> format, Args&&... args) {
  write_out(fmt::format(format, std::forward<Args>(args)...));
}

/// One line on standard error, after the program's name.
void say(std::string_view message);

/// Draws a bar with the time left, once a task has run for a moment. Only for a terminal.
void show_progress(const Progress& progress);
void clear_progress();

}  // namespace chomp::app
