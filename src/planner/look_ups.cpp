#include "planner/look_ups.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "rules/bites.hpp"
#include "rules/box_outcomes.hpp"
#include "rules/geometry.hpp"

namespace chomp {
namespace {

/// Calls visit(row, length, rows_left) for each bite that takes at most so many cells.
template <typename Visit>
void for_each_bite_of_at_most(int cells, const Rows& rows, const Visit& visit) {
  for (Level row = 0; row < rows.size() && rows[row] > 0; ++row) {
    Rows left = rows;
    int taken = 0;
    for (int kept = rows[row]; kept-- > (row == 0 ? 1 : 0);) {
      for (Level below = row; below < left.size() && left[below] > kept; ++below, ++taken) left[below] = kept;
      if (taken > cells) break;
      visit(row, kept, left);
    }
  }
}

}  // namespace

bool covers(const Position& shape, const Position& essential) {
  return contains(shape, essential) ||
         (essential.cols() <= shape.rows() && contains(shape, essential.transposed()));
}

LookUps LookUps::of_outcomes(const IsP& is_p) {
  LookUps look_ups = of_lengths([is_p](const Rows& rows) { return is_p(rows) ? 0 : 1; });
  look_ups.is_p = is_p;
  look_ups.for_each_win = [is_p](const Rows& rows, const BiteVisit& visit) {
    if (!is_p(rows)) for_each_winning_bite(rows, is_p, [&](Level row, int kept) { visit(row, kept, 0); });
  };
  return look_ups;
}

LookUps LookUps::of_wins(const std::function<std::vector<Bite>(const Rows&)>& wins) {
  return {.value = [wins](const Rows& rows) { return wins(rows).empty() ? 0 : 1; },
          .for_each_win =
              [wins](const Rows& rows, const BiteVisit& visit) {
                for (const Bite win : wins(rows))
                  visit(static_cast<Level>(win.row - 1), static_cast<int>(win.column - 1), 0);
              }};
}

LookUps LookUps::of_sieved(Box box, const IsP& is_p, const std::function<std::uint64_t(int)>& count_p) {
  const Box sieved = sieved_box(box);
  LookUps look_ups = of_outcomes([sieved, is_p](std::span<const int> rows) {
    const auto height = static_cast<std::size_t>(sieved.rows);
    if (rows.size() <= height || rows[height] == 0) return is_p(rows.first(std::min(rows.size(), height)));
    return rows.front() == sieved.cols ? rows[1] == 1 : is_p(transposed_rows(rows));
  });
  look_ups.count_p = [is_halved = sieved != box, cols = static_cast<int>(sieved.cols), count_p] {
    const std::uint64_t count = count_p(cols);
    return is_halved ? count + (count - count_p(cols - 1)) + 1 : count;
  };
  return look_ups;
}

std::vector<Bite> openings_of_two_rows(const Rows& rectangle) {
  if (rectangle.size() == 2) return {{.row = 2, .column = rectangle.front()}};
  if (rectangle.front() > 1) return {{.row = 1, .column = 2}};
  return {};
}

LookUps LookUps::of_bites(const std::function<int(const Rows&)>& value, const Bites& for_each_bite) {
  return {.is_p = [value](std::span<const int> rows) { return value({rows.begin(), rows.end()}) % 2 == 0; },
          .value = value,
          .for_each_bite = for_each_bite,
          .for_each_win = for_each_bite,
          .for_each_best_bite = for_each_bite};
}

LookUps LookUps::of_lengths(const std::function<int(const Rows&)>& length) {
  return of_bites(length, [length](const Rows& rows, const BiteVisit& visit) {
    for_each_bite_of_at_most(std::numeric_limits<int>::max(), rows,
                             [&](Level row, int kept, const Rows& left) { visit(row, kept, length(left)); });
  });
}

LookUps LookUps::of_losses(const Loss& loss, const Bites& for_each_win) {
  const auto length = [loss, for_each_win](const Rows& rows) {
    if (const auto own = loss(rows)) return *own;
    int quickest = std::numeric_limits<int>::max();
    for_each_win(rows,
                 [&](Level /*row*/, int /*kept*/, int left) { quickest = std::min(quickest, left + 1); });
    return quickest;
  };
  LookUps look_ups = of_lengths(length);
  look_ups.is_p = [loss](std::span<const int> rows) { return loss(rows).has_value(); };
  look_ups.for_each_win = [loss, for_each_win](const Rows& rows, const BiteVisit& visit) {
    if (!loss(rows)) for_each_win(rows, visit);
  };
  look_ups.for_each_best_bite = [loss, for_each_win, length](const Rows& rows, const BiteVisit& visit) {
    const auto own = loss(rows);
    if (!own) {
      for_each_win(rows, visit);
      return;
    }
    // A game is shorter than its cells are many, which rules out large bites.
    for_each_bite_of_at_most(std::reduce(rows.begin(), rows.end()) - *own, rows,
                             [&](Level row, int kept, const Rows& left) { visit(row, kept, length(left)); });
  };
  return look_ups;
}

}  // namespace chomp
