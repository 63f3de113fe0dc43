#include "teach/drill.hpp"

#include <algorithm>
#include <deque>

#include "rules/geometry.hpp"

namespace chomp {

Drill::Drill(const Book& book, std::vector<Lesson> lessons, std::uint64_t seed)
    : book_(book),
      lessons_(std::move(lessons)),
      standings_(lessons_.size(), Standing::kWanted),
      random_(seed),
      position_(book.position) {
  for (std::size_t index = 0; index < lessons_.size(); ++index)
    lesson_of_[lessons_[index].position] = lesson_of_[lessons_[index].position.transposed()] = index;
  start_game();
}

void Drill::start_game() {
  std::ranges::replace(standings_, Standing::kMissedInThisGame, Standing::kWanted);
  position_ = book_.position;
  is_players_turn_ = book_.opening.has_value();
  expected_ = book_.opening.value_or(Bite{});
  tested_ = lessons_.size() - 1;
  if (!is_players_turn_) reach(tested_);
}

std::vector<Position> Drill::left_to_learn() const {
  std::vector<Position> left;
  for (std::size_t index = 0; index < lessons_.size(); ++index) {
    if (standings_[index] != Standing::kLearnt) left.push_back(lessons_[index].position);
  }
  return left;
}

void Drill::reach(std::size_t lesson) {
  if (standings_[lesson] == Standing::kWanted) standings_[lesson] = Standing::kLearnt;
}

// It follows only bites with one reply in the book, which the player so cannot get round. Every member is
// some bite's only reply, since none can be left out.
const Lesson::Answer& Drill::next_step(std::size_t from) {
  std::vector<const Lesson::Answer*> steps;
  for (const Lesson::Answer& answer : lessons_[from].answers) steps.push_back(&answer);
  random_.shuffle(steps);
  std::deque<std::pair<const Lesson::Answer*, const Lesson::Answer*>> ways;  // The first step, and the last.
  std::vector<bool> is_seen(lessons_.size());
  const auto follow = [&](const Lesson::Answer* first, const Lesson::Answer& last) {
    if (!last.is_only || !last.leads_to || is_seen[*last.leads_to]) return;
    is_seen[*last.leads_to] = true;
    ways.emplace_back(first, &last);
  };
  for (const Lesson::Answer* step : steps) follow(step, *step);
  for (; !ways.empty(); ways.pop_front()) {
    const auto [first, last] = ways.front();
    const std::size_t lesson = last->leads_to.value_or(0);
    if (standings_[lesson] == Standing::kWanted) return *first;
    for (const Lesson::Answer& answer : lessons_[lesson].answers) follow(first, answer);
  }
  return **std::ranges::min_element(steps, {}, &Lesson::Answer::leads_to);
}

Bite Drill::defend() {
  const std::size_t lesson = lesson_of_.at(position_);
  const Lesson::Answer& step = next_step(lesson);
  const bool is_turned = position_ != lessons_[lesson].position;
  const Bite bite = is_turned ? transposed(step.bite) : step.bite;
  expected_ = is_turned ? transposed(step.reply) : step.reply;
  tested_ = step.leads_to.value_or(lesson);
  position_ = position_.after(bite);
  is_players_turn_ = true;
  return bite;
}

Drill::Verdict Drill::answer(Bite bite) {
  Position left = position_.after(bite);
  const auto lesson = lesson_of_.find(left);
  // Only the book's own opening leads to all of its members.
  const bool is_opening = position_ == book_.position;
  if (is_opening ? bite != expected_ : lesson == lesson_of_.end() && !book_.knows(left)) {
    standings_[tested_] = Standing::kMissedInThisGame;
    if (is_opening) return Verdict::kOtherOpening;
    const ShapeLosses& losses = *book_.losses;
    return losses.is_p(losses.ranking().rank(to_rows(left))) ? Verdict::kWinsOffTheBook : Verdict::kLoses;
  }
  if (lesson != lesson_of_.end()) reach(lesson->second);
  position_ = std::move(left);
  is_players_turn_ = false;
  return Verdict::kRight;
}

Bite Drill::reveal() {
  standings_[tested_] = Standing::kMissedInThisGame;
  return expected_;
}

}  // namespace chomp
