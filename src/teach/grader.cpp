#include "teach/grader.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <tuple>

#include "chomp/error.hpp"

namespace chomp {

std::optional<std::array<double, 2>> Grades::interval() const {
  constexpr double kZ = 1.959964;
  if (all.won == 0) return std::nullopt;
  const auto won = static_cast<double>(all.won);
  const auto kept = static_cast<double>(all.kept);
  const double middle = kept + (kZ * kZ / 2);
  const double spread = kZ * std::sqrt((kept * (won - kept) / won) + (kZ * kZ / 4));
  return std::array{all.kept == 0 ? 0 : (middle - spread) / (won + (kZ * kZ)),
                    all.kept == all.won ? 1 : (middle + spread) / (won + (kZ * kZ))};
}

std::optional<double> Grades::share_at_random() const {
  if (all.won == 0 || !kept_at_random) return std::nullopt;
  return *kept_at_random / static_cast<double>(all.won);
}

Grader::Grader(Solver& solver, Wanted wanted, std::size_t most_mistakes)
    : solver_(solver), wanted_(std::move(wanted)), most_mistakes_(most_mistakes) {
  wanted_.moves = AnalysisOptions::Moves::kNever;
}

void Grader::expect(const Position& position, const Budget& budget) {
  announce_analysis(solver_, position, wanted_, budget);
}

GameAnalysis Grader::settled(const Position& position, const Budget& budget) {
  GameAnalysis analysis = analyze(solver_, position, wanted_, budget);
  if (!analysis.outcome) throw LimitError(analysis.unknown.at("outcome"));
  return analysis;
}

bool Grader::add(const Position& position, std::optional<Bite> bite, const std::optional<std::string>& game,
                 const Budget& budget) {
  if (position.cells() == 1) throw InputError("only the poison is left, so there is no bite to choose");
  const GameAnalysis before = settled(position, budget);
  const bool is_won = before.outcome == Outcome::kN;
  const bool is_legal = bite && position.allows(*bite);
  const GameAnalysis after = is_won && is_legal ? settled(position.after(*bite), budget) : GameAnalysis();
  const bool is_kept = after.outcome == Outcome::kP;

  constexpr double kBytesPerGame = 100;
  if (game && !games_.contains(*game))
    budget.hold("the names of the games", kBytesPerGame + static_cast<double>(game->size()));

  ++grades_.choices;
  if (!is_legal) ++grades_.illegal;
  if (!bite) ++grades_.unreadable;
  if (game) {
    Game& record = games_[*game];
    record.was_won |= is_won;
    record.has_slip |= !is_legal || (is_won && !is_kept);
  }
  if (!is_won) return false;
  if (!before.winning_moves_complete) grades_.kept_at_random.reset();
  if (grades_.kept_at_random)
    *grades_.kept_at_random +=
        static_cast<double>(before.winning_bites().size()) / static_cast<double>(position.cells() - 1);
  const bool has_length = before.length && (!is_kept || after.length);
  const auto count = [&](Grades::Tally& tally) {
    ++tally.won;
    if (is_kept) ++tally.kept;
    if (is_kept && has_length && after.length == *before.length - 1) ++tally.fastest;
  };
  count(grades_.all);
  if (has_length) count(grades_.by_length[*before.length]);
  if (!has_length) ++grades_.without_length;
  if (is_kept) return true;
  remember({.position = position,
            .bite = bite,
            .is_legal = is_legal,
            .length = before.length,
            .length_left = after.length,
            .winning_moves = before.winning_bites()});
  return false;
}

void Grader::remember(Grades::Mistake mistake) {
  const auto gravity = [](const Grades::Mistake& one) {
    constexpr std::int64_t kUnknown = std::numeric_limits<std::int64_t>::max();
    return std::tuple<std::int64_t, bool, std::int64_t, const Position&, std::optional<Bite>>(
        one.length.value_or(kUnknown), one.is_legal, one.length_left.value_or(kUnknown), one.position,
        one.bite);
  };
  auto& worst = grades_.worst;
  const auto place = std::ranges::lower_bound(worst, gravity(mistake), {}, gravity);
  if (place != worst.end() && gravity(*place) == gravity(mistake)) return;
  worst.insert(place, std::move(mistake));
  if (worst.size() > most_mistakes_) worst.pop_back();
}

Grades Grader::grades() const {
  Grades grades = grades_;
  for (const auto& [name, game] : games_) {
    if (game.was_won) ++grades.games;
    if (game.was_won && !game.has_slip) ++grades.flawless_games;
  }
  return grades;
}

}  // namespace chomp
