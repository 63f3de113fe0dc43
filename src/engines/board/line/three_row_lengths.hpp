// The lengths of all P-positions below a shape of at most three rows. Two rows leave room for one at most.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "rules/ranking.hpp"
#include "runtime/pages.hpp"

namespace chomp {

class ThreeRowLengths {
 public:
  /// Gets a bite as its row and the length that it cuts that row to, and the length of the game after it.
  using Visit = std::function<void(Level row, int kept, int length_left)>;

  /// For a shape that the line sieve takes.
  explicit ThreeRowLengths(const Rows& shape);
  static double bytes(const Rows& shape);

  /// Threads may add at once.
  void add(const Rows& loss, int length);
  /// Once all are added.
  void index_by_length();

  [[nodiscard]] std::optional<int> loss(std::span<const int> rows) const;
  /// For an N-position.
  void for_each_win(const Rows& rows, const Visit& visit) const;
  /// Some bites of a P-position, and among them all that lose most slowly. None for an N-position.
  [[nodiscard]] std::set<std::pair<Level, int>> slow_bites(const Rows& rows) const;

 private:
  struct Line {
    std::uint16_t after_third;  ///< One more than the third row of its P-position, or 0 if it has none.
    std::uint16_t half;
  };
  struct TwoRows {
    std::uint16_t first = 0;
    std::uint16_t second = 0;
  };

  [[nodiscard]] Line& line(int first, int second) const {
    return lines_.as<Line>()[starts_[static_cast<std::size_t>(first)] + static_cast<std::size_t>(second)];
  }
  template <typename Use>
  void for_each_loss(const Use& use) const;

  std::vector<std::size_t> starts_;  ///< Of the lines of each first row, and then their end.
  Pages lines_;
  std::vector<std::vector<TwoRows>> by_half_;
};

}  // namespace chomp
