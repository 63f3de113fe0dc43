#include "write/worksheet.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "teach/sampling.hpp"
#include "write/board_picture.hpp"
#include "write/words.hpp"

namespace chomp {
namespace {

constexpr std::string_view kWorksheetHead = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Chomp worksheet</title>
<style>
@page { margin: 16mm }
body { font: 11pt/1.4 sans-serif; max-width: 178mm; margin: 0 auto; color: #000; background: #fff }
section + section { break-before: page }
h1 { font-size: 18pt; margin: 4mm 0 2mm }
.figures { display: grid; grid-template-columns: 1fr 1fr; gap: 4mm 8mm }
figure { margin: 0; break-inside: avoid }
svg { display: block; max-width: 100%; max-height: 60mm; width: auto; height: auto }
</style>
)";

constexpr std::string_view kWorksheetRules =
    "Two players take turns. Pick a square, and cross it out together with every square below it and to its "
    "right. The top-left square is poison: whoever is left with only that one loses. Is it better to go "
    "first "
    "or second?";

std::string worksheet_page(std::string_view title, std::string_view introduction, std::string_view figures) {
  if (figures.empty()) return "";
  return fmt::format("<section>\n<h1>{}</h1>\n<p>{}</p>\n<div class=\"figures\">\n{}</div>\n</section>\n",
                     title, introduction, figures);
}

std::string figure(std::string_view caption, const Position& position, std::span<const Move> moves = {}) {
  return fmt::format("<figure>\n<figcaption>{}</figcaption>\n{}</figure>\n", caption,
                     board_svg(position, moves, true));
}

std::string answer_figure(std::string_view name, const Position& position, Analyzer& analyzer,
                          const Context& context) {
  const Analysis analysis = analyzer.analyze(position, context);
  if (!analysis.moves || !analysis.line) throw LimitError(analysis.unknown.at("line"));
  std::vector<Move> wins = *analysis.moves;
  std::erase_if(wins, [](const Move& move) { return move.outcome == Outcome::kN; });
  return figure(fmt::format("<b>{}</b> Best play: {}", name, bites_text(*analysis.line, {})), position, wins);
}

/// With their lengths, the shortest first.
std::vector<std::pair<int, Position>> worksheet_puzzles(Box box, const WorksheetOptions& options,
                                                        const Context& context) {
  const auto wanted = static_cast<std::size_t>(options.puzzles);
  if (wanted == 0) return {};
  const Budget budget(context);
  SolvedBox solved({.box = box, .lengths_wanted = 1e9}, budget);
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
        fmt::format("the {}x{} box has {} puzzles of the lengths {}; change the box, --puzzles or --win-in",
                    box.rows, box.cols, puzzles.size(), fmt::join(lengths, ", ")));
  }
  std::ranges::sort(puzzles);
  return puzzles;
}

}  // namespace

std::string worksheet_html(Box box, const WorksheetOptions& options, const Context& context) {
  const Position whole = Position::rectangle(box);
  require_drawable(whole);
  if (whole.cells() == 1) throw InputError("1x1 is only the poison, and leaves nothing to play");
  Analyzer analyzer;
  std::string boards;
  std::string puzzles;
  std::string answers;
  for (int game = 1; game <= options.boards; ++game)
    boards += figure(fmt::format("<b>Game {}.</b> First: ________ Winner: ________", game), whole);
  for (int number = 0; const auto& [length, position] : worksheet_puzzles(box, options, context)) {
    puzzles += figure(fmt::format("<b>{}.</b> Win in {}.", ++number, length), position);
    answers += answer_figure(fmt::format("{}.", number), position, analyzer, context);
  }
  if (!boards.empty()) answers += answer_figure("The whole bar.", whole, analyzer, context);
  if (answers.empty()) throw InputError("a worksheet needs some --boards or --puzzles");
  return std::string(kWorksheetHead) + worksheet_page("Chomp", kWorksheetRules, boards) +
         worksheet_page("Puzzles",
                        "It is your turn. Mark the fastest winning bite. “Win in 5” counts the bites of both "
                        "players, when "
                        "your opponent holds out as long as possible.",
                        puzzles) +
         worksheet_page(
             "Answer key",
             "Every winning bite is shaded; W5 wins in 5. All other bites lose. A bite is (row, column).",
             answers) +
         "</html>\n";
}

}  // namespace chomp
