#include "engines/reference/rule_check.hpp"

#include <algorithm>

namespace chomp::reference {
namespace {

/// Calls visit(what_is_left, row, column) for each bite, until it returns false.
template <typename Visit>
void for_each_bite(const Board& board, Visit visit) {
  for (int row = static_cast<int>(board.size()); row >= 1; --row) {
    for (int column = board[static_cast<std::size_t>(row - 1)]; column >= (row == 1 ? 2 : 1); --column) {
      if (!visit(bite(board, row, column), row, column)) return;
    }
  }
}

}  // namespace

bool RuleCheck::is_lost_at_once(const Board& board) const {
  return board == Board{1} || (claims_.knows_families && in_families(board)) || claims_.known.contains(board);
}

std::optional<int> RuleCheck::fastest_win(const Board& board, bool any_will_do) const {
  std::optional<int> fastest;
  for_each_bite(board, [&](const Board& left, int /*row*/, int /*column*/) {
    if (const auto length = claims_.loss(left)) fastest = std::min(fastest.value_or(*length), *length);
    return !(fastest && any_will_do);
  });
  return fastest;
}

void RuleCheck::check_loss(const Board& board, int length) {
  const bool needs_replies = claims_.has_lengths && !is_lost_at_once(board);
  int slowest = 0;
  bool is_sound = true;
  for_each_bite(board, [&](const Board& left, int row, int column) {
    const std::string name = "the bite (" + std::to_string(row) + "," + std::to_string(column) + ")";
    if (claims_.loss(left)) {
      object_(board, "is stored as P, and so is what " + name + " leaves");
      return is_sound = false;
    }
    if (!needs_replies) return true;
    const auto reply = fastest_win(left, false);
    if (!reply) object_(board, "is stored as P, but " + name + " has no reply to a P-position");
    slowest = std::max(slowest, reply.value_or(0) + 2);
    return is_sound = reply.has_value();
  });
  if (is_sound && length != slowest) {
    object_(board, "is stored as lost in " + std::to_string(length) + ", but the rules give " +
                       std::to_string(slowest));
  }
}

void RuleCheck::check(const Board& board) {
  const std::optional<int> loss = claims_.loss(board);
  ++tally_.positions;
  if (loss) {
    ++tally_.losses;
    check_loss(board, *loss);
  } else if (!fastest_win(board, true)) {
    object_(board, "is not stored as P, but no bite leaves a P-position");
  } else if (claims_.known.contains(board)) {
    object_(board, "is known as lost, but is not stored as P");
  }
  if (board.front() <= claims_.rows && std::ssize(board) <= claims_.cols &&
      claims_.loss(transpose(board)) != loss)
    object_(board, "and its transpose are stored with different values");
}

void RuleCheck::check_all(int first_row, const std::function<void()>& now_and_then) {
  for (Board board{first_row};;) {
    now_and_then();
    check(board);
    if (std::ssize(board) < claims_.rows) {
      board.push_back(1);
      continue;
    }
    while (board.size() > 1 && board.back() == board[board.size() - 2]) board.pop_back();
    if (board.size() == 1) return;
    ++board.back();
  }
}

void RuleCheck::check_two_bites_deep(const Board& board, const std::function<void()>& now_and_then) {
  check(board);
  for_each_bite(board, [&](const Board& left, int /*row*/, int /*column*/) {
    now_and_then();
    check(left);
    if (!claims_.loss(left)) return true;
    for_each_bite(left, [&](const Board& after_reply, int /*row*/, int /*column*/) {
      check(after_reply);
      return true;
    });
    return true;
  });
}

Board RuleCheck::random_board(std::mt19937_64& random) const {
  // A board's edge is a path of steps down and to the left, and every order of the steps is one board.
  Board board;
  while (board.empty()) {
    for (int down = claims_.rows, width = claims_.cols; down > 0 && width > 0;) {
      if (random() % static_cast<unsigned>(down + width) < static_cast<unsigned>(down)) {
        board.push_back(width);
        --down;
      } else {
        --width;
      }
    }
  }
  return board;
}

}  // namespace chomp::reference
