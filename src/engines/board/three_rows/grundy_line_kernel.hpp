#pragma once

#include <span>

#include "engines/bits/word.hpp"

namespace chomp {

/// Gives a band's values to the positions that differ in their first row alone. `unsolved` has a bit for
/// each, and the two arrays a word: the values that no bite in the second row reaches, and none in the third.
/// `by_first` is the same for the first row. Each unsolved position takes the least value that is free in all
/// three, if there is one, and takes it out of them.
using GrundyLineKernel = void (*)(std::span<Word> unsolved, Word by_first, Word* by_second, Word* by_third);
GrundyLineKernel grundy_line_kernel();

}  // namespace chomp
