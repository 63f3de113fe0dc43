#include "teach/worksheet.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "rules/geometry.hpp"
#include "teach/explainer.hpp"
#include "teach/random.hpp"
#include "teach/sampling.hpp"

namespace chomp {
namespace {

/// A kind of puzzle, and the length of its game.
using Stage = std::pair<Puzzle::Kind, int>;

/// Puzzles are dealt from these in turn, so that a short sheet rises too.
std::vector<Stage> stages_of(const WorksheetOptions& options) {
  using enum Puzzle::Kind;
  if (options.lengths.empty()) {
    return {{kFirstOrSecond, 4}, {kWin, 1}, {kWin, 3},           {kWin, 5},  {kWin, 7}, {kFirstOrSecond, 5},
            {kWin, 9},           {kWin, 3}, {kFirstOrSecond, 6}, {kWin, 11}, {kWin, 5}};
  }
  std::vector<Stage> stages;
  for (const int length : std::set(options.lengths.begin(), options.lengths.end())) {
    require_winning_length(length);
    stages.emplace_back(kWin, length);
  }
  return stages;
}

/// The fastest first.
std::vector<Bite> winning_bites_in(SolvedBox& solved, const Position& position) {
  const Box box = solved.box();
  Rows rows = to_rows(position);
  rows.resize(static_cast<std::size_t>(box.rows));
  std::vector<int> values(solved.cells());
  solved.bite_values(rows, values);
  std::vector<std::pair<int, Bite>> wins;
  for (const Bite bite : legal_bites(position)) {
    const int left = values[static_cast<std::size_t>(((bite.row - 1) * box.cols) + bite.column - 1)];
    if (left % 2 == 0) wins.emplace_back(left, bite);
  }
  std::ranges::sort(wins);
  std::vector<Bite> bites;
  std::ranges::transform(wins, std::back_inserter(bites), &std::pair<int, Bite>::second);
  return bites;
}

/// Chooses puzzles so that no two are mirror images, and no bite answers many.
class PuzzleDealer {
 public:
  PuzzleDealer(Solver& solver, const WorksheetOptions& options, const Budget& budget)
      : stages_(stages_of(options)) {
    constexpr std::uint64_t kChoicesForEach = 8;
    const std::uint64_t choices = kChoicesForEach * static_cast<std::uint64_t>(options.puzzles);
    for (const auto& [kind, length] : stages_) choices_[length];
    for (const Box box : options.bars) {
      SolvedBox solved = plan_box_of_puzzles(solver, box, budget).run();
      for (auto& [length, pool] : choices_) {
        for (const Position& position : draw_puzzles(solved, length, choices, options.seed, budget)) {
          for (const Position& way : {position, position.transposed()}) {
            if (fits(way, box)) pool.push_back({.position = way, .bites = winning_bites_in(solved, way)});
          }
        }
      }
    }
    for (Random random(options.seed); auto& [length, pool] : choices_) {
      if (pool.empty() && !options.lengths.empty())
        throw InputError(fmt::format("no position of that size is won in {}", length));
      random.shuffle(pool);
    }
  }

  /// Adds puzzles until there are so many, or each that is left would let a bite answer over
  /// `most_for_a_bite`.
  void deal(std::size_t wanted, int most_for_a_bite) {
    for (std::size_t turn = 0, misses = 0; dealt_.size() < wanted && misses < stages_.size(); ++turn)
      misses = deal_one(stages_[turn % stages_.size()], most_for_a_bite) ? 0 : misses + 1;
  }

  std::vector<Puzzle> easiest_first() && {
    // An order by length would give away who should go first.
    std::ranges::sort(dealt_, {}, [](const std::pair<int, Puzzle>& entry) {
      const auto& [length, puzzle] = entry;
      return std::tuple(puzzle.kind, puzzle.kind == Puzzle::Kind::kWin ? length : 0, puzzle.position.cells(),
                        puzzle.position);
    });
    std::vector<Puzzle> puzzles;
    puzzles.reserve(dealt_.size());
    for (auto& [length, puzzle] : dealt_) puzzles.push_back(std::move(puzzle));
    return puzzles;
  }

 private:
  int most_answered(const Puzzle& puzzle) {
    int most = 0;
    for (const Bite bite : puzzle.bites) most = std::max(most, answered_by_[bite]);
    return most;
  }

  bool deal_one(Stage stage, int most_for_a_bite) {
    std::vector<Puzzle>& pool = choices_.at(stage.second);
    const auto best = std::ranges::min_element(pool, {}, [&](const Puzzle& puzzle) {
      const int most = most_answered(puzzle);
      return std::tuple(most >= most_for_a_bite, puzzle.bites.size(), most);
    });
    if (best == pool.end() || most_answered(*best) >= most_for_a_bite) return false;
    Puzzle& puzzle = dealt_.emplace_back(stage.second, *best).second;
    puzzle.kind = stage.first;
    for (const Bite bite : puzzle.bites) ++answered_by_[bite];
    const Position mirrored = puzzle.position.transposed();
    std::erase_if(pool, [&](const Puzzle& other) {
      return other.position == puzzle.position || other.position == mirrored;
    });
    return true;
  }

  std::vector<Stage> stages_;
  std::map<int, std::vector<Puzzle>> choices_;  // By length.
  std::map<Bite, int> answered_by_;
  std::vector<std::pair<int, Puzzle>> dealt_;  // With their lengths.
};

/// A bite in the middle of a small bar.
Puzzle bite_to_draw(Box bar) {
  const Box box{.rows = std::min<std::int64_t>(bar.rows, 4), .cols = std::min<std::int64_t>(bar.cols, 7)};
  const auto middle = [](std::int64_t side) {
    return std::min(side, std::max<std::int64_t>(2, (side + 1) / 2));
  };
  return {.kind = Puzzle::Kind::kDrawBite,
          .position = Position::rectangle(box),
          .bites = {{.row = middle(box.rows), .column = middle(box.cols)}}};
}

std::vector<Puzzle> worksheet_puzzles(Solver& solver, const WorksheetOptions& options, const Budget& budget) {
  const bool starts_with_a_bite = options.lengths.empty();
  const auto wanted = static_cast<std::size_t>(options.puzzles - (starts_with_a_bite ? 1 : 0));
  PuzzleDealer dealer(solver, options, budget);
  for (int most = std::max(1, options.puzzles / 3); most <= options.puzzles; ++most)
    dealer.deal(wanted, most);
  std::vector<Puzzle> puzzles = std::move(dealer).easiest_first();
  for (Puzzle& puzzle : puzzles) {
    if (puzzle.kind != Puzzle::Kind::kWin) continue;
    const GameAnalysis analysis = analyze(solver, puzzle.position, {}, budget);
    if (!analysis.line) throw LimitError(analysis.unknown.at("line"));
    std::ranges::transform(*analysis.line, std::back_inserter(puzzle.best_play), bite_of);
    std::iter_swap(puzzle.bites.begin(), std::ranges::find(puzzle.bites, puzzle.best_play.front()));
  }
  if (starts_with_a_bite) puzzles.insert(puzzles.begin(), bite_to_draw(options.bars.front()));
  return puzzles;
}

Puzzle whole_bar(Solver& solver, Box box, const Budget& budget) {
  Puzzle bar{.position = Position::rectangle(box)};
  const GameAnalysis analysis = analyze(solver, bar.position, Wanted::outcomes(), budget);
  if (!analysis.winning_moves) throw LimitError(analysis.unknown.at("winning_moves"));
  bar.bites = analysis.winning_bites();
  if (bar.bites.size() > 1) {
    const Cell taught = explain(solver, bar.position, {}, budget).bite.value_or(cell_of(bar.bites.front()));
    std::iter_swap(bar.bites.begin(), std::ranges::find(bar.bites, bite_of(taught)));
  }
  return bar;
}

}  // namespace

Worksheet make_worksheet(Solver& solver, const WorksheetOptions& options, const Budget& budget) {
  if (std::ranges::count(options.bars, Box{.rows = 1, .cols = 1}) > 0)
    throw InputError("that bar is only the poison, and leaves nothing to play");
  if (options.boards == 0 && options.puzzles == 0)
    throw InputError(worded("a worksheet needs some {--boards} or {--puzzles}"));
  const auto bars = static_cast<int>(options.bars.size());
  Worksheet sheet{.boards_of_each = (options.boards + bars - 1) / bars};
  if (options.puzzles > 0) sheet.puzzles = worksheet_puzzles(solver, options, budget);
  for (const Box box : options.bars) {
    if (options.boards > 0) sheet.bars.push_back(whole_bar(solver, box, budget));
  }
  return sheet;
}

}  // namespace chomp
