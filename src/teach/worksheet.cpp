#include "teach/worksheet.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "teach/sampling.hpp"

namespace chomp {
namespace {

/// With their lengths, the shortest first.
std::vector<std::pair<int, Position>> worksheet_puzzles(Solver& solver, Box box,
                                                        const WorksheetOptions& options,
                                                        const Budget& budget) {
  const auto wanted = static_cast<std::size_t>(options.puzzles);
  if (wanted == 0) return {};
  SolvedBox solved = plan_box_of_puzzles(solver, box, budget).run();
  std::vector<int> lengths = options.lengths.empty() ? std::vector{5, 7, 9, 11} : options.lengths;
  std::ranges::sort(lengths);
  lengths.erase(std::ranges::unique(lengths).begin(), lengths.end());
  std::vector<std::vector<Position>> drawn;
  for (const int length : lengths) {
    drawn.push_back(draw_puzzles(solved, length, wanted, options.seed, budget));
    if (drawn.back().empty() && !options.lengths.empty())
      throw InputError(fmt::format("no position of the {}x{} box is won in {}", box.rows, box.cols, length));
  }
  std::vector<std::pair<int, Position>> puzzles;
  for (std::size_t round = 0; round < wanted; ++round) {
    for (std::size_t group = 0; group < drawn.size() && puzzles.size() < wanted; ++group) {
      if (round < drawn[group].size()) puzzles.emplace_back(lengths[group], drawn[group][round]);
    }
  }
  if (puzzles.size() < wanted) {
    throw InputError(
        worded("the {}x{} box has {} puzzles of the lengths {}; change the box, {--puzzles} or {--win-in}",
               box.rows, box.cols, puzzles.size(), fmt::join(lengths, ", ")));
  }
  std::ranges::sort(puzzles);
  return puzzles;
}

}  // namespace

Worksheet make_worksheet(Solver& solver, Box box, const WorksheetOptions& options, const Budget& budget) {
  if (box.rows == 1 && box.cols == 1) throw InputError("1x1 is only the poison, and leaves nothing to play");
  if (options.boards == 0 && options.puzzles == 0)
    throw InputError(worded("a worksheet needs some {--boards} or {--puzzles}"));
  const auto solved = [&](const Position& position) {
    GameAnalysis analysis = analyze(solver, position, {}, budget);
    if (!analysis.moves || !analysis.line) throw LimitError(analysis.unknown.at("line"));
    return Worksheet::Solved{.position = position, .analysis = std::move(analysis)};
  };
  Worksheet sheet{.boards = options.boards};
  for (const auto& [length, position] : worksheet_puzzles(solver, box, options, budget))
    sheet.puzzles.push_back(solved(position));
  if (options.boards > 0) sheet.whole = solved(Position::rectangle(box));
  return sheet;
}

}  // namespace chomp
