#include "teach/defence_walk.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "chomp/error.hpp"
#include "planner/look_ups.hpp"
#include "rules/bites.hpp"
#include "rules/geometry.hpp"

namespace chomp {
namespace {

Rows walkable_rows(const Position& start) {
  if (start.cells() > kMostCellsListed)
    throw LimitError(fmt::format("a walk over every defence takes 10,000 cells, and not {}", start.cells()));
  if (start.cells() == 1) throw InputError("the poison alone leaves nothing to play");
  return to_rows(start);
}

}  // namespace

DefenceWalk::DefenceWalk(const Position& start)
    : verdict_{.start = start}, ranking_(walkable_rows(start)), turns_{{.rank = ranking_.size() - 1}} {}

Rows DefenceWalk::rows_at(std::size_t turn) const {
  Rows rows(ranking_.levels());
  ranking_.unrank(turns_[turn].rank, rows);
  return rows;
}

std::vector<Rows> DefenceWalk::questions() const {
  constexpr std::size_t kMostAtOnce = 1 << 12;
  std::vector<Rows> asked;
  for (std::size_t turn = next_; !verdict_.defeat && turn < std::min(round_end_, next_ + kMostAtOnce); ++turn)
    asked.push_back(rows_at(turn));
  return asked;
}

void DefenceWalk::answer(std::span<const std::optional<Bite>> bites, const Budget& budget) {
  constexpr double kBytesPerTurn = (2 * sizeof(Turn)) + 64;
  using enum DefenceVerdict::Ending;
  verdict_.positions += bites.size();
  for (const std::optional<Bite>& bite : bites) {
    budget.check();
    if (!bite || !to_position(rows_at(next_)).allows(*bite)) {
      lose_at(next_, bite ? kIllegalBite : kNoChoice);
      return;
    }
    add_defences(next_++, *bite);
  }
  budget.require("the walk over every defence",
                 {.memory_bytes = kBytesPerTurn * static_cast<double>(turns_.size())});
  if (next_ < round_end_) return;
  round_end_ = turns_.size();
  if (faced_.contains(1))
    lose_at(static_cast<std::size_t>(std::ranges::find(turns_, 1U, &Turn::rank) - turns_.begin()), kPoison);
}

void DefenceWalk::add_defences(std::size_t turn, Bite own) {
  Rows rows = rows_at(turn);
  cut(rows, static_cast<Level>(own.row - 1), static_cast<int>(own.column - 1));
  if (!left_.insert(ranking_.rank(rows)).second) return;
  for_each_ranked_bite(ranking_, rows, ranking_.rank(rows), [&](Level row, int length, std::uint64_t rank) {
    const Bite defence{.row = static_cast<std::int64_t>(row) + 1, .column = length + 1};
    if (faced_.insert(rank).second)
      turns_.push_back({.rank = rank, .earlier = turn, .own = own, .defence = defence});
  });
}

void DefenceWalk::lose_at(std::size_t turn, DefenceVerdict::Ending ending) {
  auto& defeat =
      verdict_.defeat.emplace(DefenceVerdict::Defeat{.left = to_position(rows_at(turn)), .ending = ending});
  for (; turn > 0; turn = turns_[turn].earlier)
    defeat.bites.insert(defeat.bites.begin(), {turns_[turn].own, turns_[turn].defence});
}

}  // namespace chomp
