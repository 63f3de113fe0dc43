// The divisor game is Chomp on a box with an axis for each prime: p^i q^j is the cell (i+1, j+1).
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/solid.hpp"
#include "runtime/budget.hpp"

namespace chomp {

/// Numbers are decimal strings. All of this throws InputError for bad input, and LimitError past a limit.
class DivisorGame {
 public:
  /// "720" or "2^30*3^20".
  static DivisorGame of_number(std::string_view text, const Budget& budget);
  /// "2,3": every product of these primes.
  static DivisorGame of_primes(std::string_view text);

  /// Takes the moves "12,18" in turn. An illegal one is named.
  void take(std::string_view moves);

  [[nodiscard]] const Solid& solid() const { return solid_; }
  /// In rising order.
  [[nodiscard]] const std::vector<std::string>& primes() const { return primes_; }
  /// Empty for the infinite game.
  [[nodiscard]] const std::string& number() const { return number_; }
  /// "2^4 * 3^2 * 5"
  [[nodiscard]] std::string factors() const;
  [[nodiscard]] std::vector<std::string> taken() const;
  [[nodiscard]] const std::vector<Cell>& taken_cells() const { return taken_; }
  [[nodiscard]] std::string divisor(const Cell& cell) const;

 private:
  DivisorGame(std::vector<std::string> primes, Cell sides);

  std::vector<std::string> primes_;
  Cell sides_;
  Solid solid_;
  std::string number_;
  std::vector<Cell> taken_;
};

}  // namespace chomp
