#include "write/worksheet.hpp"

#include <fmt/format.h>

#include "write/board_picture.hpp"
#include "write/paper.hpp"
#include "write/words.hpp"

namespace chomp {
namespace {

constexpr std::string_view kWorksheetStyle = R"(<style>
@page { margin: 16mm }
body { font: 11pt/1.4 sans-serif; max-width: 178mm; margin: 0 auto; color: #000; background: #fff }
section + section { break-before: page }
h1 { font-size: 18pt; margin: 4mm 0 2mm }
table { width: 100%; border-collapse: collapse }
td { padding: 0 }
figure { display: inline-block; vertical-align: top; min-width: 82mm; margin: 0 0 5mm; padding-right: 2mm; break-inside: avoid }
figcaption { min-width: 100%; width: 0 }
svg { display: block; break-inside: avoid }
</style>
)";

constexpr std::string_view kWorksheetRules =
    "Two players take turns. Pick a square, and cross it out together with every square below it and to its "
    "right. The top-left square is poison: whoever is left with only that one loses. Is it better to go "
    "first or second?";
constexpr std::string_view kPuzzleRules =
    "It is your turn. A bite takes a square and all below and right of it, and whoever is left with only the "
    "poison (×) loses. Mark the fastest winning bite. “Win in 5” counts the bites of both players, when your "
    "opponent holds out as long as possible.";

/// A browser prints the head of a table on each of its pages.
std::string worksheet_section(std::string_view title, std::string_view introduction,
                              std::string_view figures) {
  if (figures.empty()) return "";
  return fmt::format(
      "<section>\n<table "
      "role=\"presentation\">\n<thead><tr><td><h1>{}</h1>\n<p>{}</p></thead>\n<tr><td>\n{}</table>\n</"
      "section>\n",
      title, introduction, figures);
}

std::string worksheet_document(std::string_view title, std::string_view sections) {
  return fmt::format("{}<title>{}</title>\n{}{}</html>\n", kHtmlStart, title, kWorksheetStyle, sections);
}

std::string figure(std::string_view caption, const Position& position, std::span<const CellNote> notes = {}) {
  constexpr double kPitch = 32;
  return fmt::format("<figure>\n<figcaption>{}</figcaption>\n{}</figure>\n", caption,
                     paper_board(position, notes, kPitch));
}

std::string answer_figure(std::string_view name, const Worksheet::Solved& solved) {
  std::vector<Bite> line;
  for (const Cell& cell : solved.analysis.line.value_or(std::vector<Cell>())) line.push_back(bite_of(cell));
  std::vector<CellNote> notes;
  for (const GameMove& win : solved.analysis.wins_found())
    notes.push_back({.cell = bite_of(win.cell), .text = value_label(win), .is_shaded = true});
  return figure(fmt::format("<b>{}</b> Best play: {}", name, bites_text(line, {})), solved.position, notes);
}

std::string answer_section(const Worksheet& sheet) {
  std::string answers;
  for (int number = 0; const Worksheet::Solved& puzzle : sheet.puzzles)
    answers += answer_figure(fmt::format("{}.", ++number), puzzle);
  if (sheet.whole) answers += answer_figure("The whole bar.", *sheet.whole);
  return worksheet_section(
      "Answer key",
      "Every winning bite is shaded; W5 wins in 5. All other bites lose. A bite is (row, column).", answers);
}

}  // namespace

std::string worksheet_html(const Worksheet& sheet, bool has_key) {
  std::string boards;
  for (int game = 1; sheet.whole && game <= sheet.boards; ++game)
    boards +=
        figure(fmt::format("<b>Game {}.</b> First: ________ Winner: ________", game), sheet.whole->position);
  std::string puzzles;
  for (int number = 0; const Worksheet::Solved& puzzle : sheet.puzzles)
    puzzles +=
        figure(fmt::format("<b>{}.</b> Win in {}.", ++number, *puzzle.analysis.length), puzzle.position);
  return worksheet_document("Chomp worksheet", worksheet_section("Chomp", kWorksheetRules, boards) +
                                                   worksheet_section("Puzzles", kPuzzleRules, puzzles) +
                                                   (has_key ? answer_section(sheet) : ""));
}

std::string answer_key_html(const Worksheet& sheet) {
  return worksheet_document("Chomp answer key", answer_section(sheet));
}

}  // namespace chomp
