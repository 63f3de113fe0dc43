// Holds claimed values against the rules of the game. It shares no code with the sieve, and sees a table only
// as a user does: by asking for one position at a time.
//
// If every position of a box passes, then every claim is right, by induction on the number of cells.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <random>
#include <set>
#include <string>

#include "engines/reference/plain_solver.hpp"

namespace chomp::reference {

struct Claims {
  int rows = 0;
  int cols = 0;
  /// Nothing if the board is claimed to be N. If P, its length, or 0 where there are no lengths.
  std::function<std::optional<int>(const Board&)> loss;
  bool has_lengths = false;
  /// What the lengths count as lost in 0, besides the poison.
  bool knows_families = false;
  std::set<Board> known;
};

class RuleCheck {
 public:
  struct Tally {
    std::uint64_t positions = 0;
    std::uint64_t losses = 0;
  };
  /// The text completes a sentence that starts with the board.
  using Objection = std::function<void(const Board& board, const std::string& text)>;

  RuleCheck(Claims claims, Objection object) : claims_(std::move(claims)), object_(std::move(object)) {}

  /// A P-position has no bite to another, and an N-position has one. A length is one more than that of the
  /// slowest loss. A transpose that fits has the same value.
  void check(const Board& board);
  /// Every board with this first row. `now_and_then` may throw.
  void check_all(int first_row, const std::function<void()>& now_and_then);
  /// The board, all that a bite leaves of it, and all that a reply leaves after a winning bite.
  void check_two_bites_deep(const Board& board, const std::function<void()>& now_and_then);
  /// Any board of the box, each as likely as another.
  [[nodiscard]] Board random_board(std::mt19937_64& random) const;

  [[nodiscard]] const Tally& tally() const { return tally_; }

 private:
  [[nodiscard]] bool is_lost_at_once(const Board& board) const;
  /// The least length among the P-positions that a bite leaves; without lengths, 0 if there is any.
  [[nodiscard]] std::optional<int> fastest_win(const Board& board, bool any_will_do) const;
  void check_loss(const Board& board, int length);

  Claims claims_;
  Objection object_;
  Tally tally_;
};

}  // namespace chomp::reference
