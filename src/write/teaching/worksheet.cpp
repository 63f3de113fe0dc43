#include "write/teaching/worksheet.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "teach/sentences.hpp"
#include "teach/wording.hpp"

namespace chomp {
namespace {

constexpr std::string_view kWorksheetStyle = R"(section + section { break-before: page }
table { width: 100%; border-collapse: collapse }
td { padding: 0 }
figure { min-width: min(56mm, 100%); margin: 0 0 5mm; padding-right: 3mm }
figure.step { min-width: min(86mm, 100%) }
)";

constexpr std::string_view kRulesOfDivisors =
    "Two players take turns. Name a number, and cross it out together with all its multiples. The dark "
    "square "
    "(×) is 1, the poison: whoever is left with only that one loses. Each move is a bite: it takes a square, "
    "and all below it and to its right.";

/// A browser prints the head of a table on each of its pages.
std::string worksheet_section(std::string_view title, std::string_view introduction,
                              std::string_view figures) {
  if (figures.empty()) return "";
  return fmt::format(R"(<section>
<table role="presentation">
<thead><tr><td><h1>{}</h1>
<p>{}</p></thead>
<tr><td>
{}</table>
</section>
)",
                     title, introduction, figures);
}

std::string figure(std::string_view caption, const Sketch::Grid& grid) {
  constexpr double kPitch = 27;
  return fmt::format("<figure>\n<figcaption>{}</figcaption>\n{}</figure>\n", caption,
                     paper_board(grid.shape, grid.notes, kPitch));
}

std::string_view rules_of(const ShownWorksheet& shown) {
  return shown.numbers ? kRulesOfDivisors : kRulesOfChomp;
}

std::string games_section(const ShownWorksheet& shown) {
  std::string figures;
  for (int game = 0; const Puzzle& bar : shown.sheet.bars) {
    for (int copy = 0; copy < shown.sheet.boards_of_each; ++copy) {
      figures += figure(fmt::format("<b>Game {}.</b><br>First: ______ Winner: ______", ++game),
                        grid_of(bar.position, {}, shown.numbers));
    }
  }
  if (figures.empty()) return "";
  return worksheet_section(
      "Chomp", rules_of(shown),
      figures +
          "<p><b>To think about.</b> Is it better to go first or second? Could there be a "
          "whole bar on which the second player can always win?</p>\n");
}

std::string question_figure(int number, const Puzzle& puzzle, const SquareLabels& numbers) {
  Sketch::Grid grid = grid_of(puzzle.position, {}, numbers);
  std::string question = "Would you go first or second?";
  if (puzzle.kind == Puzzle::Kind::kWin) question = fmt::format("Win in {}.", puzzle.best_play.size());
  if (puzzle.kind == Puzzle::Kind::kDrawBite) {
    question = "Bite at the ring. Cross out every square that goes.";
    for (CellNote& note : grid.notes) note.is_ringed = note.cell == puzzle.bites.front();
  }
  return figure(fmt::format("<b>{}.</b> {}", number, question), grid);
}

std::string puzzles_section(const ShownWorksheet& shown) {
  std::string figures;
  for (int number = 0; const Puzzle& puzzle : shown.sheet.puzzles)
    figures += question_figure(++number, puzzle, shown.numbers);
  return worksheet_section(
      "Puzzles",
      fmt::format(
          "{} In “Win in 3” it is your turn. Ring a bite that makes sure of a win within 3 bites: yours, "
          "your opponent's, and yours again.",
          rules_of(shown)),
      figures);
}

std::string names_of(std::span<const Bite> bites, std::string_view between, const SquareLabels& numbers) {
  std::vector<std::string> names;
  for (const Bite bite : bites) names.push_back(numbers ? numbers(cell_of(bite)) : bite_name(bite));
  return fmt::format("{}", fmt::join(names, between));
}

std::string answer_sentences(const Puzzle& puzzle, const SquareLabels& numbers) {
  if (puzzle.bites.empty()) {
    const LossWords words = words_for_loss(puzzle.position);
    return go_second_sentence(words) + " " + words.idea;
  }
  if (puzzle.kind == Puzzle::Kind::kDrawBite)
    return "A bite takes its square, and all below it and to its right.";
  const std::span bites = puzzle.bites;
  const std::string bite = names_of(bites.first(1), "", numbers);
  const LossWords left = words_for_loss(puzzle.position.after(bites.front()));
  std::string text =
      (puzzle.kind == Puzzle::Kind::kWin ? bite_sentence(bite, left) : go_first_sentence(bite, left)) + " " +
      left.idea;
  if (bites.size() > 1)
    text += fmt::format(" A bite at {} wins too, but perhaps not as soon.",
                        names_of(bites.subspan(1), " or ", numbers));
  if (puzzle.best_play.size() > 1)
    text += fmt::format(" Best play: {}.", names_of(puzzle.best_play, ", ", numbers));
  return text;
}

std::string answer_section(const ShownWorksheet& shown) {
  std::string answers;
  const auto add = [&](std::string_view name, const Puzzle& puzzle) {
    std::vector<Bite> drawn = puzzle.bites;
    drawn.resize(std::min<std::size_t>(drawn.size(), 1));
    answers +=
        step_html({.sentence = fmt::format("<b>{}.</b> {}", name, answer_sentences(puzzle, shown.numbers)),
                   .pictures = pictures_of(puzzle.position, drawn, shown.numbers)});
  };
  for (int number = 0; const Puzzle& puzzle : shown.sheet.puzzles) add(std::to_string(++number), puzzle);
  for (const Puzzle& bar : shown.sheet.bars) add("The whole bar", bar);
  if (!shown.sheet.bars.empty())
    answers += fmt::format("<p><b>To think about.</b> {}</p>\n", kStealingSentences);
  return worksheet_section("Answer key", kKeyToSteps, answers);
}

}  // namespace

std::string ShownWorksheet::html(bool has_key) const {
  return html_document("Chomp worksheet",
                       games_section(*this) + puzzles_section(*this) + (has_key ? answer_section(*this) : ""),
                       kWorksheetStyle);
}

std::string ShownWorksheet::key_html() const {
  return html_document("Chomp answer key", answer_section(*this), kWorksheetStyle);
}

}  // namespace chomp
