#include "engines/closed_set/choice.hpp"

#include <map>
#include <numeric>
#include <set>

namespace chomp {
namespace {

// Large positions stand for infinitely many, so they come first, and get whatever answers the most of them.
// What is left of the small ones then gets its smallest reply, as in a book.
class Chooser {
 public:
  Chooser(const HeightGrid& grid, const Horizons& horizons, std::vector<GridFamily> families, Ticker& ticker)
      : grid_(grid), horizons_(horizons), candidates_(std::move(families)), ticker_(ticker) {
    for (std::size_t index = 0; index < candidates_.size(); ++index) {
      for (const Point& member : candidates_[index].members(grid_, grid_.reach())) {
        std::vector<std::size_t>& own = candidates_with_[member];
        if (own.empty() || own.back() != index) own.push_back(index);
      }
    }
  }

  std::optional<std::vector<LinearFamily>> choose(const Point& start) && {
    take({.base = start});
    while (!is_stuck_) {
      std::erase_if(large_, [this](const Replies& replies) { return has_member(replies); });
      if (!large_.empty()) {
        take_most_useful();
      } else if (!small_.empty()) {
        const Replies replies = std::move(small_.extract(--small_.end()).value());
        if (!has_member(replies)) take({.base = replies.front().second});
      } else {
        return chosen();
      }
    }
    return std::nullopt;
  }

 private:
  /// What each reply to one bite leaves, after its number of cells. The smallest comes first.
  using Replies = std::vector<std::pair<int, Point>>;

  [[nodiscard]] bool is_small(const Point& point) const { return grid_.size_of(point) <= horizons_.small; }
  [[nodiscard]] bool has_member(const Replies& replies) const {
    ticker_.tick();
    return std::ranges::any_of(replies,
                               [this](const auto& reply) { return members_.contains(reply.second); });
  }

  void take(const GridFamily& family) {
    std::set<std::size_t>& steals = taken_.emplace_back(family, std::set<std::size_t>()).second;
    const auto shows_to_lose = [&](const Point& bitten) {
      if (await_reply(bitten)) return true;
      const auto top = bites_.stack_to_steal_by(bitten);
      if (top) steals.insert(*top);
      return top &&
             bites_.all_that_spare(bitten, *top, [this](const Point& left) { return await_reply(left); });
    };
    const std::vector<Point> members = family.members(grid_, grid_.reach());
    members_.insert(members.begin(), members.end());
    for (const Point& member : members) {
      const int horizon = member[0] == kEndlessPoint ? horizons_.infinite : horizons_.bites;
      if (grid_.size_of(member) <= horizon && !bites_.all(member, shows_to_lose)) is_stuck_ = true;
    }
  }

  /// False if it has none.
  bool await_reply(const Point& bitten) {
    ticker_.tick();
    if (seen_.contains(bitten)) return true;
    Replies replies;
    const bool is_answered = grid_.any_bite_to_mark(bitten, [&](StackCut cut) {
      const Point left = grid_.after(bitten, cut);
      replies.emplace_back(std::reduce(left.begin(), left.end(), 0), left);
      return members_.contains(left);
    });
    if (replies.empty()) return false;
    seen_.insert(bitten);
    if (is_answered) return true;
    std::ranges::sort(replies);
    if (is_small(bitten) && is_small(replies.front().second)) {
      small_.insert(std::move(replies));
    } else {
      large_.push_back(std::move(replies));
    }
    return true;
  }

  void take_most_useful() {
    std::map<std::size_t, int> answers;
    for (const Replies& replies : large_) {
      ticker_.tick();
      std::set<std::size_t> answering;
      for (const auto& [cells, left] : replies) {
        std::vector<std::size_t>& own = candidates_with_[left];
        if (is_small(left) && (own.empty() || !candidates_[own.back()].steps.empty())) {
          own.push_back(candidates_.size());
          candidates_.push_back({.base = left});
        }
        answering.insert(own.begin(), own.end());
      }
      for (const std::size_t index : answering) ++answers[index];
    }
    const auto best = std::ranges::max_element(answers, {}, [this](const auto& candidate) {
      return std::pair(candidate.second, -std::ssize(candidates_[candidate.first].steps));
    });
    is_stuck_ = best == answers.end();
    if (!is_stuck_) take(candidates_[best->first]);
  }

  /// Without the single positions that a later family has.
  [[nodiscard]] std::vector<LinearFamily> chosen() const {
    std::set<Point> in_families;
    for (const auto& [family, steals] : taken_) {
      if (!family.steps.empty())
        std::ranges::copy(family.members(grid_, horizons_.small),
                          std::inserter(in_families, in_families.end()));
    }
    std::vector<LinearFamily> all;
    for (const auto& [family, steals] : taken_) {
      if (family.steps.empty() && in_families.contains(family.base)) continue;
      LinearFamily& own = all.emplace_back(
          LinearFamily{.base = grid_.heights_of(family.base), .steals = {steals.begin(), steals.end()}});
      for (const Point& step : family.steps) own.steps.push_back(grid_.heights_of(step));
    }
    std::ranges::sort(all, std::greater(), [](const LinearFamily& one) {
      return std::tuple(one.steps.size(), one.base, one.steps);
    });
    return all;
  }

  const HeightGrid& grid_;
  const Horizons& horizons_;
  GridBites bites_{grid_, horizons_};
  std::vector<GridFamily> candidates_;  // Small positions join them as they come up, with no steps.
  Ticker& ticker_;
  std::map<Point, std::vector<std::size_t>> candidates_with_;

  std::vector<std::pair<GridFamily, std::set<std::size_t>>> taken_;  // Each with its `steals`.
  std::set<Point> members_;
  std::set<Point> seen_;
  std::vector<Replies> large_;
  std::set<Replies> small_;
  bool is_stuck_ = false;
};

}  // namespace

std::optional<std::vector<LinearFamily>> choose_families(const HeightGrid& grid, const Horizons& horizons,
                                                         const std::vector<GridFamily>& families,
                                                         const Point& start, Ticker& ticker) {
  return Chooser(grid, horizons, families, ticker).choose(start);
}

}  // namespace chomp
