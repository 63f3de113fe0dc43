// A row's shadow holds, for all that can lie below the row, the best value that a bite in the row reaches.
// When the row grows by a cell, what lies below may be one wider, and has one cell less to spend.
#pragma once

#include <cstdint>
#include <vector>

#include "engines/bits/bit_runs.hpp"
#include "engines/bits/word.hpp"
#include "engines/board/cells/cell_ranking.hpp"

namespace chomp {

class CellShadows {
 public:
  /// A value takes 1, 8 or 64 bits.
  CellShadows(const CellRanking& ranking, unsigned value_bits);

  /// From values over Sub(width, cells), writes those over Sub(width, cells - 1).
  void shrink(Word* target, const Word* source, int width, int cells) const {
    append_shrunk(target, 0, source, 0, width, cells);
  }
  /// From a shadow over Sub(width, cells), writes the one over Sub(width + 1, cells - 1).
  void lengthen(Word* target, const Word* source, int width, int cells) const;

 private:
  [[nodiscard]] Word one_value() const { return ~Word{0} >> (kWordBits - bits_); }

  /// For the start of a Sub(width, cells): which values have cells to spare.
  struct Mask {
    int widest = 0;
    std::vector<Word> keep;
  };

  /// `to` and `from` count values.
  void append_shrunk(Word* target, std::uint64_t to, const Word* source, std::uint64_t from, int width,
                     int cells) const;

  const CellRanking& ranking_;
  unsigned bits_;
  BitKernels kernels_ = bit_kernels();
  std::vector<Mask> masks_;  // By cells.
};

}  // namespace chomp
