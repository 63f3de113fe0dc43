// Games in which the computer defends so that the player has to find every member of a book.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "teach/lessons.hpp"
#include "teach/random.hpp"

namespace chomp {

/// A member is learnt once the player has left it unaided. A slip or a hint undoes that, and the member comes
/// up again in a later game.
class Drill {
 public:
  enum class Verdict : std::uint8_t { kRight, kOtherOpening, kWinsOffTheBook, kLoses };

  /// The book must have a member, and outlive this. The first game is set up.
  Drill(const Book& book, std::vector<Lesson> lessons, std::uint64_t seed);

  void start_game();
  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] bool is_players_turn() const { return is_players_turn_; }
  /// A game is over once the player has left a known position.
  [[nodiscard]] bool is_game_over() const { return !is_players_turn_ && book_.knows(position_); }
  /// Those that are not learnt, short games first.
  [[nodiscard]] std::vector<Position> left_to_learn() const;

  /// Takes the computer's bite.
  Bite defend();
  /// The bite is taken only if it is right. Throws InputError if it is illegal.
  Verdict answer(Bite bite);
  /// The book's bite. Asking counts as a slip.
  Bite reveal();

 private:
  enum class Standing : std::uint8_t { kWanted, kMissedInThisGame, kLearnt };

  void reach(std::size_t lesson);
  /// The first step of a shortest way from this lesson to one that is wanted, or else to the end.
  const Lesson::Answer& next_step(std::size_t from);

  const Book& book_;
  std::vector<Lesson> lessons_;
  std::map<Position, std::size_t> lesson_of_;  // Either way round.
  std::vector<Standing> standings_;
  Random random_;

  Position position_;
  bool is_players_turn_ = false;
  Bite expected_;
  std::size_t tested_ = 0;  // The lesson that a slip now counts against.
};

}  // namespace chomp
