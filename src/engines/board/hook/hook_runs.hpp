// The inner loop of the hook sieve. A line's marks have a bit for each first row, from the core's edge on. A
// bit that is set is *closed*: that position has a winning bite, or is none. The first open one is P.
#pragma once

#include <cstddef>
#include <span>

#include "engines/bits/word.hpp"
#include "engines/board/hook/hook_lines.hpp"

namespace chomp {

/// Lines that differ in their last digit alone.
struct HookRun {
  std::size_t words = 0;  ///< In the marks of a line.
  std::size_t lines = 0;
  /// The marks of bites in each other digit, line after line. Each P-position closes its bit in all of them.
  std::span<Word* const> shadows;
  /// What is closed in every line, to which the same is done.
  Word* closed = nullptr;
  /// The bit of a first row that is as long as the second, or -1 if there is no second. Every longer first
  /// row can be cut to that together with the second, so a P-position there closes its whole line in
  /// shadows[0].
  int even_bit = -1;
  int core_columns = 0;
  FirstRow* found = nullptr;  ///< For each line, unless it is null.
};

/// For so many bits, and padding that must be closed.
std::size_t words_for_line(std::size_t bits);

void sieve_run(const HookRun& run);

}  // namespace chomp
