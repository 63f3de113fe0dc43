#include "write/teaching/book_pages.hpp"

#include <fmt/format.h>

#include "rules/geometry.hpp"
#include "rules/known_losses.hpp"
#include "teach/sentences.hpp"
#include "teach/wording.hpp"
#include "write/teaching/sketch.hpp"

namespace chomp {
namespace {

constexpr double kBookPitch = 27;
constexpr std::string_view kBookStyle = R"(body { font-size: 9.5pt }
.family { display: flex; gap: 3mm; margin: 0 0 1mm; align-items: center }
.family svg { flex: none; width: 17mm; max-height: 13mm }
.family figcaption { flex: 1; min-width: 0 }
)";

void write_opening(Output& out, const Book& book) {
  constexpr std::int64_t kMostCellsDrawn = 2000;
  const LossWords left = words_for_loss(book.loss());
  Step step{.sentence =
                book.opening ? go_first_sentence(bite_name(*book.opening), left) : go_second_sentence(left)};
  if (book.position.cells() <= kMostCellsDrawn)
    step.pictures =
        pictures_of(book.position, book.opening ? std::vector{*book.opening} : std::vector<Bite>());
  out.write(step_html(step));
}

void write_example(Output& out, const Lesson& lesson) {
  const Lesson::Answer& answer = lesson.answers.back();
  const Position left = lesson.position.after(answer.bite).after(answer.reply);
  out.write(step_html(
      {.sentence = "For example, in shape 1: " +
                   reply_sentence(bite_name(answer.bite), bite_name(answer.reply), words_for_loss(left)),
       .pictures = pictures_of(lesson.position, {answer.bite, answer.reply})}));
}

void write_known_part(Output& out, const Known& known) {
  const bool has_own = !known.positions().empty() || !certified_families(known).empty();
  if (!known.has_families() && !has_own) return;
  out.write("<h2>Shapes to know by heart</h2>\n");
  if (has_own) out.write("<p>This book leaves out the shapes that you named as known.</p>\n");
  if (!known.has_families()) return;
  out.write(
      "<p>At any size, whoever must bite one of these loses. Each is drawn with its mirror image.</p>\n");
  for (const Position& example : classic_examples()) {
    const LossWords words = words_for_loss(example);
    out.print("<figure class=\"family\">\n{}{}<figcaption><b>{}.</b> {}</figcaption>\n</figure>\n",
              small_board(example), small_board(example.transposed()), capitalised(words.name), words.idea);
  }
}

void write_lesson_figure(Output& out, std::size_t number, const Lesson& lesson) {
  std::vector<CellNote> notes;
  notes.reserve(lesson.answers.size());
  for (const Lesson::Answer& answer : lesson.answers) {
    notes.push_back({.cell = answer.bite,
                     .text = without_parentheses(bite_name(answer.reply)),
                     .second_line = answer.leads_to ? fmt::format("→{}", *answer.leads_to + 1) : "",
                     .is_shaded = answer.leads_to.has_value()});
  }
  out.print("<figure>\n<figcaption><b>Shape {}</b></figcaption>\n{}</figure>\n", number,
            paper_board(lesson.position, notes, kBookPitch));
}

}  // namespace

void require_printable(const Book& book) {
  constexpr double kMostCellsPrinted = 200'000;
  const double cells = static_cast<double>(book.size()) * static_cast<double>(book.loss().cells()) / 2;
  if (cells > kMostCellsPrinted) {
    throw LimitError(
        fmt::format("the {} shapes of this book have about {:.0f} cells, and pages to print may have 200,000",
                    count_text(book.size()), cells));
  }
}

void write_book_pages(Output& out, const Book& book, const std::vector<Lesson>& lessons) {
  out.write(html_start("How to win " + position_text(book.position), kBookStyle));
  out.print(
      "<h1>How to win {}</h1>\n<p>{} {}</p>\n",
      is_rectangle(book.position) ? name_of({book.position.rows(), book.position.cols()}) : "this shape",
      kRulesOfChomp, kKeyToSteps);
  write_opening(out, book);
  write_known_part(out, *book.known);
  if (const std::vector<Lesson> shapes = with_mirror_images(lessons); !shapes.empty()) {
    out.print(
        "<h2>Shapes to look up</h2>\n<p>Start at shape {}. Find the square that your opponent bites: it "
        "shows "
        "your reply. If it is grey, it also shows the number of the shape that you then leave. If it is "
        "white, "
        "you leave a shape that you know by heart, or only the poison.</p>\n",
        shapes.size());
    write_example(out, shapes.front());
    for (std::size_t number = 0; const Lesson& shape : shapes) write_lesson_figure(out, ++number, shape);
  }
  out.write("</html>\n");
}

}  // namespace chomp
