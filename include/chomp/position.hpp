#pragma once

#include <compare>
#include <cstdint>
#include <vector>

namespace chomp {

/// Takes the cell at (row, column), counted from 1, and all cells below and right of it.
struct Bite {
  std::int64_t row = 0;
  std::int64_t column = 0;
  friend auto operator<=>(const Bite&, const Bite&) = default;
};

/// A full rectangle. As the bound of a solve, it stands for every position that fits in it.
struct Box {
  std::int64_t rows = 0;
  std::int64_t cols = 0;
  friend auto operator<=>(const Box&, const Box&) = default;
};

enum class Outcome : std::uint8_t {
  kN,  ///< The player to move wins.
  kP,  ///< The player to move loses.
};

/// What is left of a bar, as its row lengths from the top. It always holds the poison, at (1, 1).
class Position {
 public:
  /// Drops trailing zeros. Throws InputError unless the rest are positive and never grow, and
  /// LimitError past 10 million rows or 100 billion columns.
  explicit Position(std::vector<std::int64_t> row_lengths);
  static Position rectangle(Box box);

  [[nodiscard]] const std::vector<std::int64_t>& row_lengths() const { return row_lengths_; }
  [[nodiscard]] std::int64_t rows() const { return static_cast<std::int64_t>(row_lengths_.size()); }
  [[nodiscard]] std::int64_t cols() const { return row_lengths_.front(); }
  [[nodiscard]] std::int64_t cells() const;

  /// Whether the cell is on the board and is not the poison.
  [[nodiscard]] bool allows(Bite bite) const;
  /// Throws InputError unless the position allows the bite.
  [[nodiscard]] Position after(Bite bite) const;
  [[nodiscard]] Position transposed() const;

  /// Lexicographic order of the row lengths.
  friend auto operator<=>(const Position&, const Position&) = default;

 private:
  std::vector<std::int64_t> row_lengths_;
};

}  // namespace chomp
