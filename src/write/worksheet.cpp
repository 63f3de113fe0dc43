#include "write/worksheet.hpp"

#include <fmt/format.h>

#include "write/board_picture.hpp"
#include "write/words.hpp"

namespace chomp {
namespace {

constexpr std::string_view kWorksheetHead = R"(<title>Chomp worksheet</title>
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

std::string figure(std::string_view caption, const Position& position, std::span<const GameMove> moves = {}) {
  return fmt::format("<figure>\n<figcaption>{}</figcaption>\n{}</figure>\n", caption,
                     board_svg(position, moves, true));
}

std::string answer_figure(std::string_view name, const Worksheet::Solved& solved) {
  std::vector<Bite> line;
  for (const Cell& cell : solved.analysis.line.value_or(std::vector<Cell>())) line.push_back(bite_of(cell));
  return figure(fmt::format("<b>{}</b> Best play: {}", name, bites_text(line, {})), solved.position,
                solved.analysis.winning_moves.value_or(std::vector<GameMove>()));
}

}  // namespace

std::string worksheet_html(const Worksheet& sheet) {
  std::string boards;
  std::string puzzles;
  std::string answers;
  for (int number = 0; const Worksheet::Solved& puzzle : sheet.puzzles) {
    puzzles += figure(fmt::format("<b>{}.</b> Win in {}.", ++number, puzzle.analysis.length.value_or(0)),
                      puzzle.position);
    answers += answer_figure(fmt::format("{}.", number), puzzle);
  }
  if (sheet.whole) {
    for (int game = 1; game <= sheet.boards; ++game)
      boards += figure(fmt::format("<b>Game {}.</b> First: ________ Winner: ________", game),
                       sheet.whole->position);
    answers += answer_figure("The whole bar.", *sheet.whole);
  }
  return std::string(kHtmlStart) + std::string(kWorksheetHead) +
         worksheet_page("Chomp", kWorksheetRules, boards) +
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
