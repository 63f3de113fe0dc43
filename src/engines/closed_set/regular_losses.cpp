#include "engines/closed_set/regular_losses.hpp"

#include <set>

namespace chomp {
namespace {

/// Over each finite tail, the P-position has the least height that no bite rules out. There is none if a cut
/// of the poison's stack into the tail wins.
std::vector<Point> mark_finite_losses(const HeightGrid& grid, Ticker& ticker) {
  std::vector<Point> losses;
  std::vector<std::size_t> ruled_out_over(kEndlessPoint, SIZE_MAX);
  grid.for_each_tail(0, grid.reach(), [&](Point point) {
    ticker.tick();
    const std::size_t own = grid.tail_of(point);
    if (grid.any_cut(point, own, 0, grid.reach(),
                     [&](int height, std::size_t tail) { return std::cmp_equal(grid.first(tail), height); }))
      return;
    for (std::size_t stack = 1; stack < grid.stacks(); ++stack) {
      grid.any_cut(point, own, stack, grid.reach(), [&](int /*height*/, std::size_t tail) {
        ruled_out_over[grid.first(tail)] = own;
        return false;
      });
    }
    while (ruled_out_over[point[0]] == own) ++point[0];
    grid.first(own) = point[0];
    losses.push_back(point);
  });
  return losses;
}

/// The work on the positions with one number of infinite stacks. All with fewer are done.
class LossMarker {
 public:
  LossMarker(const HeightGrid& grid, const Horizons& horizons, std::size_t lines, Ticker& ticker)
      : grid_(grid), horizons_(horizons), lines_(lines), ticker_(ticker) {}

  std::vector<GridFamily> settle() && {
    marked_ = lines_ == 0 ? mark_finite_losses(grid_, ticker_) : mark_infinite_losses();
    std::vector<GridFamily> families;
    do {
      families = keep_those_in_families();
    } while (drop_unanswered());
    // The next level needs replies past the size to which this one was looked at.
    for (const GridFamily& family : families) {
      for (const Point& member : family.members(grid_, grid_.reach()))
        grid_.first(grid_.tail_of(member)) = member[0];
    }
    return families;
  }

 private:
  [[nodiscard]] bool answers_every_bite(const Point& point) const {
    return bites_.all(point, [this](const Point& left) {
      ticker_.tick();
      return bites_.has_reply(left) || bites_.stack_to_steal_by(left);
    });
  }

  [[nodiscard]] std::vector<Point> mark_infinite_losses() const {
    std::vector<Point> losses;
    grid_.for_each_tail(lines_, horizons_.infinite, [&](const Point& point) {
      ticker_.tick();
      if (bites_.has_reply(point) || !answers_every_bite(point)) return;
      grid_.first(grid_.tail_of(point)) = kEndlessPoint;
      losses.push_back(point);
    });
    return losses;
  }

  /// In lexicographic order, so that a test sees what has been dropped of all smaller positions.
  template <typename Test>
  bool drop_if(const Test& test) {
    return std::erase_if(marked_, [&](const Point& point) {
             if (!test(point)) return false;
             grid_.first(grid_.tail_of(point)) = 0;
             return true;
           }) > 0;
  }

  std::vector<GridFamily> keep_those_in_families() {
    const auto is_small = [this](const Point& point) { return grid_.size_of(point) <= horizons_.small; };
    std::vector<Point> bases;
    std::ranges::copy_if(marked_, std::back_inserter(bases), is_small);
    const int size = lines_ == 0 ? grid_.reach() : horizons_.infinite;
    std::vector<GridFamily> families =
        find_linear_families(grid_, bases, horizons_.longest_step, size, ticker_);
    std::set<std::size_t> tails;
    for (const GridFamily& family : families) {
      for (const Point& member : family.members(grid_, size)) tails.insert(grid_.tail_of(member));
    }
    drop_if([&](const Point& point) { return !is_small(point) && !tails.contains(grid_.tail_of(point)); });
    return families;
  }

  bool drop_unanswered() {
    return drop_if([this](const Point& point) {
      const int size = grid_.size_of(point);
      const bool is_sure = lines_ == 0 && size <= horizons_.small;
      return !is_sure && size <= horizons_.bites && !answers_every_bite(point);
    });
  }

  const HeightGrid& grid_;
  const Horizons& horizons_;
  GridBites bites_{grid_, horizons_};
  std::size_t lines_;
  Ticker& ticker_;
  std::vector<Point> marked_;
};

}  // namespace

std::vector<GridFamily> mark_regular_losses(const HeightGrid& grid, const Horizons& horizons,
                                            Ticker& ticker) {
  std::vector<GridFamily> all;
  const auto most_lines = static_cast<std::size_t>(std::ranges::count(grid.top(), kEndlessPoint));
  // A position with one infinite line is never P.
  for (std::size_t lines = 0; lines <= most_lines; lines += lines == 0 ? 2 : 1)
    std::ranges::move(LossMarker(grid, horizons, lines, ticker).settle(), std::back_inserter(all));
  return all;
}

}  // namespace chomp
