// A pattern of row lengths, such as a+4,a,5. Each letter stands for a whole number from 0 on, and a row that
// a position lacks has the length 0.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "chomp/position.hpp"

namespace chomp {

class RowPattern {
 public:
  static constexpr std::size_t kLetters = 26;
  /// A number, plus so many times each of some letters.
  struct Sum {
    struct Term {
      std::size_t letter = 0;
      std::int64_t times = 1;
    };
    std::int64_t number = 0;
    std::vector<Term> terms;  ///< No letter twice.
  };

  /// If it is open, any further rows may follow. Throws InputError unless the rows give the letters one at a
  /// time.
  RowPattern(const std::vector<Sum>& rows, bool is_open);

  /// The rows have no zeros.
  [[nodiscard]] bool matches(std::span<const int> rows) const { return holds_for(rows, true); }
  /// False only if no match starts with these rows.
  [[nodiscard]] bool may_start(std::span<const int> rows) const { return holds_for(rows, false); }
  /// Cells that no match has: the one after each row of a fixed length, and the one below the last row.
  [[nodiscard]] std::vector<Bite> absent_cells() const;

 private:
  struct Step {
    std::size_t row = 0;
    Sum earlier;  ///< All but the letter that this row gives.
    std::optional<Sum::Term> given;
  };

  [[nodiscard]] bool holds_for(std::span<const int> rows, bool is_whole) const;

  std::vector<Step> steps_;
  bool is_open_;
};

}  // namespace chomp
