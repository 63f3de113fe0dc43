#include "questions/sequences.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "questions/openings/openings.hpp"
#include "questions/sets/set_count.hpp"
#include "questions/sets/set_list.hpp"
#include "read/notation.hpp"
#include "rules/counting.hpp"
#include "rules/geometry.hpp"

namespace chomp {
namespace {

using TermsOf = decltype(Sequence::terms);
using PlannedTerms = Planned<SequenceTerms>;
using Groups = std::vector<CountedGroup>;

/// For each number of cells from `first` on, the sum of share(group) over its groups.
TermsOf by_cells(const SetQuestion& filters, std::vector<GroupKey> keys, int first,
                 std::uint64_t (*share)(const CountedGroup&)) {
  return [filters, keys = std::move(keys), first, share](Solver& solver, int cells, const Budget& budget) {
    SetQuestion question = filters;
    question.set.cells = cells;
    return plan_count(solver, question, keys, budget).then([cells, first, share](const Groups& groups) {
      SequenceTerms terms(static_cast<std::size_t>(cells + 1 - first));
      for (const CountedGroup& group : groups)
        terms[static_cast<std::size_t>(group.values.front() - first)] += share(group);
      return terms;
    });
  };
}

std::uint64_t all_of_group(const CountedGroup& group) { return group.positions; }

TermsOf by_winning_moves(std::uint64_t (*share)(const CountedGroup&)) {
  return by_cells({}, {GroupKey::kCells, GroupKey::kWinningMoves}, 1, share);
}

/// The OEIS counts the empty board as won.
PlannedTerms wins_by_cells(Solver& solver, int cells, const Budget& budget) {
  return by_cells({.options = {.outcome = Outcome::kN}}, {GroupKey::kCells}, 0, all_of_group)(solver, cells,
                                                                                              budget)
      .then([](SequenceTerms terms) {
        terms.front() = 1;
        return terms;
      });
}

PlannedTerms grundy_triangle(Solver& solver, int cells, const Budget& budget) {
  return plan_count(solver, {.set = {.cells = cells}}, std::array{GroupKey::kCells, GroupKey::kGrundy},
                    budget)
      .then([cells](const Groups& groups) {
        const auto triangle = [](int rows) { return static_cast<std::size_t>(rows * (rows + 1) / 2); };
        SequenceTerms terms(triangle(cells));
        for (const CountedGroup& group : groups)
          terms[triangle(group.values[0] - 1) + static_cast<std::size_t>(group.values[1])] = group.positions;
        return terms;
      });
}

/// Of the rectangles board(1), board(2), ... board(size), which lie flat but for the first few.
PlannedTerms grundy_of_boards(Solver& solver, int size, Box (*board)(int), std::int64_t likely_largest,
                              const Budget& budget) {
  const Box largest = lying_flat(board(size));
  budget.require("the board", {.memory_bytes = bytes_of_rows(largest.rows)});
  const asked::Boards boards{[size, board](const std::function<void(const Rows&)>& visit) {
    for (int n = 1; n <= size; ++n) visit(to_rows(Position::rectangle(lying_flat(board(n)))));
  }};
  const Values request{.set = Position::rectangle(largest),
                       .value = Value::kGrundy,
                       .asked = boards,
                       .largest = static_cast<int>(likely_largest)};
  return solver.plan(request, budget).then([boards](const SharedLookUps& values) {
    SequenceTerms terms;
    boards.for_each(
        [&](const Rows& rows) { terms.push_back(static_cast<std::uint64_t>(values->value(rows))); });
    return terms;
  });
}

PlannedTerms grundy_of_three_rows(Solver& solver, int cols, const Budget& budget) {
  return grundy_of_boards(
      solver, cols, [](int n) { return Box{.rows = 3, .cols = n}; },
      likely_largest_grundy(Position::rectangle({.rows = 3, .cols = cols})), budget);
}

PlannedTerms grundy_of_squares(Solver& solver, int side, const Budget& budget) {
  // A square's value is observed to be far below those of the positions within it.
  constexpr std::int64_t kTimesSide = 5;
  return grundy_of_boards(
      solver, side, [](int n) { return Box{.rows = n, .cols = n}; }, kTimesSide * side, budget);
}

PlannedTerms three_row_losses(Solver& solver, int cols, const Budget& budget) {
  return plan_count(solver, {.set = {.sides = {3, cols}}, .options = {.outcome = Outcome::kP}},
                    std::array{GroupKey::kCols}, budget)
      .then([](const Groups& groups) {
        SequenceTerms terms{0};
        for (const CountedGroup& group : groups) terms.push_back(terms.back() + group.positions);
        return terms;
      });
}

PlannedTerms fourth_rows(Solver& solver, int cols, const Budget& budget) {
  constexpr std::size_t kHeldAtOnce = 1 << 16;
  const auto terms = std::make_shared<SequenceTerms>();
  const ListVisit add = [terms, budget](const ListedPosition& loss) {
    if (terms->size() % kHeldAtOnce == 0) budget.hold("the terms", 3 * sizeof(std::uint64_t) * kHeldAtOnce);
    terms->push_back(loss.row_lengths.size() == 4 ? static_cast<std::uint64_t>(loss.row_lengths.back()) : 0);
    return true;
  };
  const Planned<void> list = plan_list(
      solver, {.set = {.sides = {4, cols}}, .options = {.outcome_only = true, .outcome = Outcome::kP}}, add,
      budget);
  return {list.plans, [list, terms] {
            list.run();
            return std::move(*terms);
          }};
}

/// add(terms, width, length) gets each board of three rows that is won in this row, with the length that the
/// bite leaves it.
PlannedTerms by_wins_in_row(Solver& solver, int cols, int row, const Budget& budget,
                            void (*add)(SequenceTerms&, std::uint64_t, std::uint64_t)) {
  return plan_openings(solver, {3, cols}, budget).then([cols, row, add](const Openings& openings) {
    SequenceTerms terms;
    for (int width = 1; width <= cols; ++width) {
      for (const Cell& bite : openings.of({3, width})) {
        if (bite[0] == row)
          add(terms, static_cast<std::uint64_t>(width), static_cast<std::uint64_t>(bite[1] - 1));
      }
    }
    return terms;
  });
}

PlannedTerms widths_by_second_row(Solver& solver, int cols, const Budget& budget) {
  const auto add = [](SequenceTerms& widths, std::uint64_t width, std::uint64_t length) {
    widths.resize(std::max(widths.size(), static_cast<std::size_t>(length) + 1));
    widths[static_cast<std::size_t>(length)] = width;
  };
  return by_wins_in_row(solver, cols, 2, budget, add).then([](SequenceTerms widths) {
    widths.erase(std::ranges::find(widths, 0U), widths.end());
    return widths;
  });
}

template <bool kGivesWidth>
PlannedTerms of_third_row_wins(Solver& solver, int cols, const Budget& budget) {
  return by_wins_in_row(solver, cols, 3, budget,
                        [](SequenceTerms& terms, std::uint64_t width, std::uint64_t length) {
                          terms.push_back(kGivesWidth ? width : length);
                        });
}

/// Of the third rows that have P-positions for ever, those whose period is 1, or else those whose period is
/// more.
TermsOf of_periods(bool is_steady, int (*term)(const ThirdRowPeriod&)) {
  return [is_steady, term](Solver& solver, int cols, const Budget& budget) {
    if (cols < 3) throw InputError(worded("{--to} must be at least 3 for this sequence"));
    return plan_periods(solver, {3, cols}, budget).then([is_steady, term](const Periods& periods) {
      SequenceTerms terms;
      for (const ThirdRowPeriod& period : periods.repeating) {
        if ((period.row.offsets.size() == 1) == is_steady)
          terms.push_back(static_cast<std::uint64_t>(term(period)));
      }
      return terms;
    });
  };
}

int start_of_period(const ThirdRowPeriod& period) {
  if (period.start) return *period.start;
  throw LimitError(fmt::format("the start of the pattern of third row {} is not known", period.row.third));
}

std::vector<Sequence> make_sequences() {
  const auto third_row = [](const ThirdRowPeriod& period) { return period.row.third; };
  std::vector<Sequence> all{
      {"A029899", "the P-positions within 3 x n", 0, "columns", three_row_losses},
      {"A029900", "the first row a for which a,n,n is P", 0, "columns", widths_by_second_row},
      {"A029901", "the g for which some g,g,h is P", 0, "columns", of_third_row_wins<true>},
      {"A029902", "the h of each P-position g,g,h", 0, "columns", of_third_row_wins<false>},
      {"A029903", "the p of each family of P-positions k+p+q,k+q,r", 0, "columns",
       of_periods(true, [](const ThirdRowPeriod& period) { return period.row.offsets.front(); })},
      {"A029904", "the q of each family of P-positions k+p+q,k+q,r", 0, "columns",
       of_periods(true, start_of_period)},
      {"A029905", "the r of each family of P-positions k+p+q,k+q,r", 0, "columns",
       of_periods(true, third_row)},
      {"A069001", "the Grundy value of 3 x n", 1, "columns", grundy_of_three_rows},
      {"A112470", "the P-positions of n cells", 0, "cells",
       by_cells({.options = {.outcome = Outcome::kP}}, {GroupKey::kCells}, 0, all_of_group)},
      {"A112471", "the N-positions of n cells", 0, "cells", wins_by_cells},
      {"A112472", "the positions of n cells with one winning bite", 1, "cells",
       by_winning_moves(
           [](const CountedGroup& group) { return group.values[1] == 1 ? group.positions : 0; })},
      {"A112473", "the positions of n cells with several winning bites", 1, "cells",
       by_winning_moves([](const CountedGroup& group) { return group.values[1] > 1 ? group.positions : 0; })},
      {"A147983", "the third rows whose period passes 1", 1, "columns", of_periods(false, third_row)},
      {"A225366", "the Grundy value of n x n", 1, "columns", grundy_of_squares},
      {"A284686", "the winning bites of all positions of n cells", 1, "cells",
       by_winning_moves([](const CountedGroup& group) {
         return static_cast<std::uint64_t>(group.values[1]) * group.positions;
       })},
  };
  for (int value = 1; const std::string_view id : {"A284687", "A284688", "A284689", "A284690", "A284692",
                                                   "A284693", "A284780", "A284781", "A284782", "A284784"}) {
    all.push_back({id, fmt::format("the positions of n cells with the Grundy value {}", value), 1, "cells",
                   by_cells({.grundy = value}, {GroupKey::kCells}, 1, all_of_group)});
    ++value;
  }
  all.push_back({"A395126", "the fourth row of each P-position of at most four rows, in order", 1, "columns",
                 fourth_rows});
  all.push_back({"A401278", "the positions of n cells with each Grundy value below n, row by row", 1, "cells",
                 grundy_triangle});
  return all;
}

}  // namespace

std::span<const Sequence> all_sequences() {
  static const std::vector<Sequence> kAll = make_sequences();
  return kAll;
}

}  // namespace chomp
