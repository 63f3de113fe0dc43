// Reads the analysis of one position out of a table on disk.
#pragma once

#include "chomp/analysis.hpp"
#include "engines/disk/reader.hpp"
#include "runtime/budget.hpp"

namespace chomp {

class StoredAnswers {
 public:
  /// For the context's table.
  explicit StoredAnswers(const Context& context);

  [[nodiscard]] const Table& table() const { return reader_.table(); }

  /// Either way round. By symmetry, a table also has the outcomes of the square that is one row taller.
  static bool has_outcome(const Table& table, const Position& position);
  static bool has_lengths(const Table& table, const Position& position, const Known& known);
  static Estimate estimate(const Position& position, bool with_best_play);

  /// These leave `moves` unsorted, and `method` and `unknown` empty.
  Analysis outcomes(const Position& position, bool with_winning_moves);
  Analysis lengths(const Position& position, bool with_moves, const Budget& budget);

 private:
  TableReader reader_;
  Position shape_;
};

}  // namespace chomp
