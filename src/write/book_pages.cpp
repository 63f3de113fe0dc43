#include "write/book_pages.hpp"

#include <fmt/format.h>

#include "rules/geometry.hpp"
#include "rules/known_losses.hpp"
#include "teach/wording.hpp"
#include "write/paper.hpp"

namespace chomp {
namespace {

constexpr double kBookPitch = 27;
constexpr std::string_view kBookStyle = R"(<style>
@page { margin: 14mm }
body { font: 10pt/1.35 sans-serif; max-width: 182mm; margin: 0 auto; color: #000; background: #fff }
h1 { font-size: 17pt; margin: 2mm 0 }
h2 { font-size: 12pt; margin: 4mm 0 1mm; break-after: avoid }
p { margin: 1.5mm 0 }
figure { display: inline-block; vertical-align: top; margin: 1.5mm 3mm 1.5mm 0; break-inside: avoid }
figcaption { font-size: 9pt; min-width: 100%; width: 0 }
svg { display: block; break-inside: avoid }
.family { display: flex; gap: 4mm; margin: 0; align-items: center }
.family svg { flex: none; width: 28mm; max-height: 17mm }
.family figcaption { flex: 1; min-width: 0 }
</style>
)";

void write_known_part(Output& out, const Known& known) {
  const bool has_own = !known.positions().empty() || !certified_families(known).empty();
  if (!known.has_families() && !has_own) return;
  out.write("<h2>What you know already</h2>\n");
  if (has_own) out.write("<p>This book leaves out the shapes that you named as known.</p>\n");
  if (!known.has_families()) return;
  out.write(
      "<p>These families are lost at every size. From one of them, every bite has a reply that leaves one "
      "again.</p>\n");
  const std::array<std::pair<Family, Position>, 3> classics{{{{.arms = Arms::kRowAndColumn}, hook(3, 3)},
                                                             {{}, Position({4, 3})},
                                                             {{.fixed = {2}}, Position({5, 3, 2})}}};
  for (std::size_t index = 0; const auto& [family, example] : classics) {
    out.print("<figure class=\"family\">\n{}<figcaption><b>{}.</b> {}</figcaption>\n</figure>\n",
              small_board(example), capitalised(std::string(kClassicFamilyNames.at(index++))),
              classic_idea(family, false));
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
  out.print("<figure>\n<figcaption><b>{}.</b> {}</figcaption>\n{}</figure>\n", number,
            position_text(lesson.position), paper_board(lesson.position, notes, kBookPitch));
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

void write_book_pages(Output& out, const Book& book, std::span<const Lesson> lessons) {
  const std::string title = "How to win " + position_text(book.position);
  out.print("{}<title>{}</title>\n{}<h1>{}</h1>\n", kHtmlStart, title, kBookStyle, title);
  out.print(
      "<p>A bite takes a square and all below and right of it, and is named (row, column). Whoever is left "
      "with the poison loses. <b>{}</b></p>\n",
      opening_sentence(book));
  write_known_part(out, *book.known);
  if (!lessons.empty()) {
    out.print(
        "<h2>The shapes to learn, shortest games first</h2>\n<p>Always leave your opponent a known shape or "
        "one of these, and you win. The game starts from the last. Find the square that your opponent bites: "
        "it shows your reply. A shaded square also has the number of the shape that you then leave, and a "
        "white one leaves a known shape or the poison. If a shape stands mirrored, exchange rows and "
        "columns.</p>\n");
  }
  for (std::size_t number = 0; const Lesson& lesson : lessons) write_lesson_figure(out, ++number, lesson);
  out.write("</html>\n");
}

}  // namespace chomp
