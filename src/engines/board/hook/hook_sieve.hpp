// Finds the P-position of each line below a hook, in order.
//
// Each digit but the last has a shadow: for every way to choose the later digits, the first rows that a bite
// in this digit wins. Bites in the core are looked up in the finished lines of smaller cores. Each value of
// the first digit is one stage of a pipeline, and all share its shadow.
#pragma once

#include <string>

#include "engines/board/hook/hook_lines.hpp"
#include "runtime/budget.hpp"

namespace chomp {

/// `smaller` has all lines of every core with fewer rows and fewer columns.
void sieve_hook(const HookLines& lines, const LinesByCore& smaller, unsigned threads, const std::string& task,
                const Budget& budget);

}  // namespace chomp
