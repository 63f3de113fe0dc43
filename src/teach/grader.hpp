// Grades chosen bites against perfect play.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "questions/analysis/analyze.hpp"

namespace chomp {

struct Grades {
  struct Tally {
    std::uint64_t won = 0;      ///< Choices in won positions. Only there can one be wrong.
    std::uint64_t kept = 0;     ///< Those that kept the win.
    std::uint64_t fastest = 0;  ///< Those that won as fast as can be.
  };
  struct Mistake {
    Position position;
    std::optional<Bite> bite;  ///< Nothing for an answer that is no bite.
    bool is_legal = true;
    std::optional<std::int64_t> length;
    std::optional<std::int64_t> length_left;
    std::vector<Bite> winning_moves;
  };
  std::uint64_t choices = 0;
  std::uint64_t illegal = 0;
  std::uint64_t unreadable = 0;  ///< Those of the illegal ones that are no bite at all.
  Tally all;
  /// How many wins a bite at random is expected to keep. Nothing unless all winning bites are known.
  std::optional<double> kept_at_random = 0;
  /// It and `fastest` leave out the positions whose length is unknown, which are counted in `without_length`.
  std::map<std::int64_t, Tally> by_length;
  std::uint64_t without_length = 0;
  /// Those in which the player ever had a won position.
  std::uint64_t games = 0;
  std::uint64_t flawless_games = 0;
  /// The shortest wins that were thrown away, each choice once; of equals, the one that loses soonest.
  std::vector<Mistake> worst;

  /// Wilson's 95% interval for the share of wins that are kept. Nothing if no position was won.
  [[nodiscard]] std::optional<std::array<double, 2>> interval() const;
  [[nodiscard]] std::optional<double> share_at_random() const;
};

class Grader {
 public:
  Grader(Solver& solver, Wanted wanted, std::size_t most_mistakes);

  /// Lets one solve cover many positions.
  void expect(const Position& position, const Budget& budget);
  /// Returns whether the bite keeps a win. An illegal one, or none, throws it away. Throws LimitError, and
  /// counts nothing, if a value is unknown.
  bool add(const Position& position, std::optional<Bite> bite, const std::optional<std::string>& game,
           const Budget& budget);
  [[nodiscard]] Grades grades() const;

 private:
  GameAnalysis settled(const Position& position, const Budget& budget);
  void remember(Grades::Mistake mistake);

  Solver& solver_;
  Wanted wanted_;
  std::size_t most_mistakes_;
  Grades grades_;
  struct Game {
    bool was_won = false;
    bool has_slip = false;
  };
  std::map<std::string, Game> games_;
};

}  // namespace chomp
