#include "questions/openings/partial_openings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "planner/costs.hpp"
#include "questions/openings/hook_check.hpp"
#include "rules/geometry.hpp"

namespace chomp {
namespace {

/// The largest size past `done` that fits, or else `done`. Small sizes are tried first, as they are quicker
/// to price.
template <typename Fits>
std::int64_t largest_fitting(std::int64_t done, std::int64_t most, const Fits& fits) {
  std::int64_t step = 1;
  for (; done + step <= most && fits(done + step); step *= 2) done += step;
  for (step /= 2; step > 0; step /= 2) {
    if (done + step <= most && fits(done + step)) done += step;
  }
  return done;
}

}  // namespace

// It goes in rounds. In each, every box and every hook grows as far as one allowance of time lets it.
class PartialOpenings::Search {
 public:
  Search(Solver& solver, Box flat, const Budget& budget) : solver_(solver), box_(flat), budget_(budget) {}

  PartialOpenings run() && {
    constexpr double kFirstAllowance = 0.004;
    constexpr double kGrowth = 4;
    allowance_ = seconds_left() / 2;
    if (!found_.is_complete(box_) && box_fits(box_)) solve_box(box_);
    for (allowance_ = kFirstAllowance; !is_done() && seconds_left() > 0; allowance_ *= kGrowth) {
      const bool is_unbounded = allowance_ >= seconds_left();
      const std::size_t solves_before = solves_;
      grow_boxes();
      grow_hooks();
      if (is_unbounded && solves_ == solves_before) break;
    }
    for (const auto& [bite, hook] : found_.hooks_) compare_with_whole_solves(bite, hook);
    return std::move(found_);
  }

 private:
  [[nodiscard]] double seconds_left() const { return budget_.seconds_left(0); }
  [[nodiscard]] bool is_done() const { return box_.rows <= 2 || found_.box_holding(box_) != nullptr; }

  /// `plan` is asked only while there is time.
  template <typename MakePlan>
  bool fits(const MakePlan& plan) {
    if (budget_.stop().stop_requested()) throw Interrupted();
    if (seconds_left() == 0) return false;
    const Estimate estimate = total_of(plan().plans);
    return !estimate.refusal && estimate.seconds <= std::min(allowance_, seconds_left());
  }
  bool box_fits(Box box) {
    return fits([&] { return plan_openings(solver_, sides_of(box), budget_); });
  }

  template <typename Answer>
  std::optional<Answer> attempt(const Planned<Answer>& work) {
    try {
      Answer answer = work.run();
      ++solves_;
      return answer;
    } catch (const LimitError&) {
      return std::nullopt;
    }
  }

  /// Up to here, every board with so many rows is solved.
  [[nodiscard]] std::int64_t solved_cols(std::int64_t rows) const {
    const auto box = found_.boxes_.lower_bound({.rows = rows});
    return box == found_.boxes_.end() ? 0 : box->first.cols;
  }

  void solve_box(Box box) {
    auto openings = attempt(plan_openings(solver_, sides_of(box), budget_));
    if (!openings) return;
    std::erase_if(found_.boxes_, [&](const auto& held) {
      return held.first.rows <= box.rows && held.first.cols <= box.cols;
    });
    found_.boxes_.emplace(box, std::move(*openings));
  }

  void grow_boxes() {
    std::vector<Box> boxes;
    for (std::int64_t rows = 3; rows <= box_.rows; ++rows) {
      const std::int64_t cols =
          largest_fitting(std::max(solved_cols(rows), rows - 1), box_.cols,
                          [&](std::int64_t wide) { return box_fits({.rows = rows, .cols = wide}); });
      if (cols < rows) break;
      boxes.push_back({.rows = rows, .cols = cols});
    }
    for (const Box box : std::views::reverse(boxes)) {
      if (box.cols > solved_cols(box.rows) && box_fits(box)) solve_box(box);
    }
  }

  /// The boards on which a bite is tried, at some size. Its hooks are lost where their arms are about as
  /// heavy as each other, so the thinner arm is the longer.
  [[nodiscard]] Box span_of(Bite bite, std::int64_t size) const {
    return {.rows = std::min(size, box_.rows),
            .cols = std::min((size * bite.column / bite.row) + 1, box_.cols)};
  }

  template <typename Visit>
  static void for_each_board(Bite bite, Box span, const Visit& visit) {
    for (std::int64_t rows = bite.row; rows <= span.rows; ++rows) {
      Hook left = Hook::after({.rows = rows, .cols = bite.column}, bite);
      for (std::int64_t cols = bite.column; cols <= span.cols; ++cols) {
        std::ranges::fill(left.rows, static_cast<int>(cols));
        visit(Box{.rows = rows, .cols = cols}, left);
      }
    }
  }

  Planned<HookIsP> plan_bite(Bite bite, Box span) {
    const auto for_each_left = [bite, span](const HookVisit& ask) {
      for_each_board(bite, span, [&](Box /*board*/, const Hook& left) { ask(left); });
    };
    return plan_hooks(solver_, {Hook::after(span, bite), for_each_left},
                      static_cast<double>(span.rows * span.cols), budget_);
  }

  void solve_hook(Bite bite, Box span) {
    const auto is_p = attempt(plan_bite(bite, span));
    if (!is_p) return;
    SearchedHook& hook = found_.hooks_[bite] = {.box = span};
    for_each_board(bite, span, [&](Box board, const Hook& left) {
      if (!(*is_p)(left)) return;
      hook.wins.push_back(board);
      found_.wins_[lying_flat(board)].insert(board.rows < board.cols ? bite : transposed(bite));
    });
  }

  void compare_with_whole_solves(Bite bite, const SearchedHook& hook) const {
    for_each_board(bite, hook.box, [&](Box board, const Hook& /*left*/) {
      if (found_.is_complete(board) && std::ranges::binary_search(hook.wins, board) !=
                                           std::ranges::binary_search(found_.of(board), cell_of(bite)))
        throw Error(fmt::format("two solves of {} disagree, which is a fault in chomp", name_of(board)));
    });
  }

  /// Returns whether any of its hooks is solved, in this round or before.
  bool grow_hook(Bite bite) {
    std::int64_t& done = sizes_[bite];
    // Whole boxes do better within the largest square that they reach.
    const std::int64_t square = found_.boxes_.empty() ? 0 : found_.boxes_.rbegin()->first.rows;
    const std::int64_t start = std::max({done, std::min(square, box_.rows - 1), bite.row - 1});
    const std::int64_t size = largest_fitting(start, box_.cols, [&](std::int64_t tried) {
      return fits([&] { return plan_bite(bite, span_of(bite, tried)); });
    });
    if (size > start && (done == 0 || span_of(bite, size) != span_of(bite, done)) && !is_done()) {
      solve_hook(bite, span_of(bite, size));
      done = size;
    }
    return done > 0;
  }

  void grow_hooks() {
    for (std::int64_t thickness = 5, reached = 5; thickness <= reached; ++thickness) {
      for (Bite bite{.row = 2, .column = thickness - 2}; bite.row <= std::min(bite.column, box_.rows);
           ++bite.row, --bite.column) {
        if (bite.column <= box_.cols && grow_hook(bite)) reached = thickness + 1;
      }
    }
  }

  Solver& solver_;
  Box box_;
  const Budget& budget_;
  double allowance_ = 0;
  std::size_t solves_ = 0;
  std::map<Bite, std::int64_t> sizes_;
  PartialOpenings found_;
};

Planned<PartialOpenings> PartialOpenings::plan(Solver& solver, Box box, const Budget& budget) {
  const double boards = static_cast<double>(box.rows) * static_cast<double>(box.cols);
  // The time to list the boards comes out of the limit.
  const double listing_seconds = boards * cost::three_rows::kOpening;
  const Budget limited = budget.for_search();
  limited.require("the list of the boards of " + name_of(box), {.seconds = listing_seconds});
  const double seconds = limited.seconds_left(0);
  const Budget timed = limited.for_at_most(std::max(seconds - listing_seconds, seconds / 2));
  Plans plans = plan_openings(solver, sides_of(box), timed).plans;
  if (const Estimate whole = total_of(plans); whole.refusal || whole.seconds > timed.seconds_left(0) / 2) {
    plans = {{.estimate = {.method = "ever larger hooks and boxes, as far as the limits allow",
                           .memory_bytes = static_cast<double>(timed.memory_bytes()),
                           .seconds = timed.seconds_left(0)},
              .work = Work::kSearch}};
  }
  return {plans, [&solver, box, timed] { return Search(solver, lying_flat(box), timed).run(); }};
}

std::size_t PartialOpenings::check(Solver& solver, const Budget& budget) const {
  std::size_t checked = 0;
  for (const auto& [bite, hook] : hooks_) {
    std::vector<Box> boards = hook.wins;
    // A bite on the diagonal wins a board and its transpose alike.
    std::erase_if(boards, [diagonal = bite.row == bite.column](Box board) {
      return diagonal && board.rows > board.cols;
    });
    check_two_bites_deep(solver, bite, boards, budget);
    checked += boards.size();
  }
  return checked;
}

const Openings* PartialOpenings::box_holding(Box flat) const {
  const auto box = boxes_.lower_bound({.rows = flat.rows});
  return box != boxes_.end() && box->first.cols >= flat.cols ? &box->second : nullptr;
}

bool PartialOpenings::is_complete(Box board) const {
  return board.rows == board.cols || lying_flat(board).rows <= 2 || box_holding(lying_flat(board)) != nullptr;
}

std::vector<Cell> PartialOpenings::of(Box board) const {
  const Box flat = lying_flat(board);
  std::vector<Cell> bites;
  if (flat.rows <= 2) {
    for (const Bite bite : openings_of_two_rows(to_rows(Position::rectangle(flat))))
      bites.push_back(cell_of(bite));
  } else if (flat.rows == flat.cols) {
    bites = {{2, 2}};
  } else if (const Openings* solved = box_holding(flat)) {
    bites = solved->of(sides_of(flat));
  } else if (const auto wins = wins_.find(flat); wins != wins_.end()) {
    for (const Bite bite : wins->second) bites.push_back(cell_of(bite));
  }
  if (flat != board) std::ranges::for_each(bites, std::ranges::reverse);
  std::ranges::sort(bites);
  return bites;
}

std::vector<Box> PartialOpenings::boxes() const {
  const auto keys = std::views::keys(boxes_);
  return {keys.begin(), keys.end()};
}

}  // namespace chomp
