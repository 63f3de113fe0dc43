#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "chomp/context.hpp"
#include "chomp/known.hpp"
#include "chomp/position.hpp"

namespace chomp {

/// A bite, and the value of what it leaves to the opponent.
struct Move {
  Bite bite;
  Outcome outcome = Outcome::kN;
  std::optional<std::int64_t> length;
  friend bool operator==(const Move&, const Move&) = default;
};

/// What is known about one position. Nothing is guessed: a value that is absent has its reason in `unknown`.
struct Analysis {
  std::optional<Outcome> outcome;
  /// In order of row and then column.
  std::optional<std::vector<Bite>> winning_moves;
  bool winning_moves_complete = false;
  /// Both players' bites until only the poison is left, the winner hurrying and the loser stalling.
  std::optional<std::int64_t> length;
  /// Fastest win first, then slowest loss, with ties in the order of their bites.
  std::optional<std::vector<Move>> moves;
  /// A game in which each player takes the first of the best moves.
  std::optional<std::vector<Bite>> line;
  std::string method;
  /// Reasons, by the member's name. "moves.length" stands for the lengths in `moves`.
  std::map<std::string, std::string> unknown;
};

struct AnalysisOptions {
  /// When `moves` and `line` are worked out.
  enum class Moves : std::uint8_t { kNever, kUpTo10000Cells, kAlways };

  Known known;
  /// Leaves out lengths, and so reaches further.
  bool outcome_only = false;
  Moves moves = Moves::kUpTo10000Cells;
  /// Leaves out all bites, the winning ones too. From a table, an outcome is then a single look-up.
  bool values_only = false;
};

/// Answers by the cheapest exact method, and keeps its solves for later questions. One thread at a time.
class Analyzer {
 public:
  explicit Analyzer(AnalysisOptions options = {});
  Analyzer(Analyzer&&) noexcept;
  Analyzer& operator=(Analyzer&&) noexcept;
  Analyzer(const Analyzer&) = delete;
  Analyzer& operator=(const Analyzer&) = delete;
  ~Analyzer();

  /// Gives all that fits the context. With no time limit, it starts no solve expected to pass a minute.
  /// Where none fits it tries single bites: until the time limit, or with none for 5 s or until one wins.
  Analysis analyze(const Position& position, const Context& context = {});
  /// Says that the position will be asked, so that one solve can cover it together with others.
  void expect(const Position& position, const Context& context = {});
  /// What analyze() would do for this position alone.
  [[nodiscard]] Estimate estimate(const Position& position, const Context& context = {}) const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace chomp
