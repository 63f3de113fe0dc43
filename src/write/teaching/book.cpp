#include "write/teaching/book.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "teach/wording.hpp"
#include "write/board_text.hpp"

namespace chomp {
namespace {

std::span<const int> without_zeros(const Rows& rows) { return {rows.begin(), std::ranges::find(rows, 0)}; }

std::string opening_sentence(const Book& book) {
  if (!book.opening) return "It is lost for the player to move, so let your opponent start.";
  return fmt::format("Open at {}, which leaves {}.", bite_name(*book.opening), position_name(book.loss()));
}

std::string size_sentence(const Book& book) {
  const std::uint64_t least = book.members.lower_bound;
  if (book.size() == 0) return "That position is known, so there is nothing more to learn.";
  return fmt::format(
      "Then answer each bite with one that leaves a known position, or {}, either way round. {}",
      book.size() == 1 ? "this one" : fmt::format("one of these {}", count_text(book.size())),
      least == book.size() ? "No fewer will do."
                           : fmt::format("No fewer than {} will do.", count_text(least)));
}

void write_lesson_replies(Output& out, const std::vector<Lesson>& lessons) {
  out.write("\nThe replies, as bite→reply:\n");
  for (const Lesson& lesson : lessons) {
    std::string words = position_text(lesson.position) + ":";
    for (const Lesson::Answer& answer : lesson.answers)
      words += fmt::format(" {}→{}", bite_name(answer.bite), bite_name(answer.reply));
    write_hanging(out, words, 2);
  }
}

void write_shortcuts(Output& out, std::span<const Shortcut> shortcuts) {
  if (shortcuts.empty()) return;
  out.write("\nThe families that would shorten it most:\n");
  for (const auto& [family, size] : shortcuts) {
    write_hanging(
        out,
        fmt::format("to {}: {} (chomp family --{} {})", count_text(size), family_name(family, false),
                    fixed_key(family), family.fixed.empty() ? "0" : position_text(to_position(family.fixed))),
        2);
  }
}

void write_book_text(Output& out, const ShownBook& shown) {
  const Book& book = shown.book;
  out.print("A complete strategy for {}\n\n", position_text(book.position));
  write_paragraph(out, opening_sentence(book) + " " + size_sentence(book));
  write_paragraph(out, fmt::format("Known: {}.", known_list(shown.style).value_or("the poison alone")));
  if (!book.why_not_easiest.empty())
    write_paragraph(out, fmt::format("This may not be the easiest opening: {}.", book.why_not_easiest));
  if (book.size() > kMostShapesDrawn) {
    out.write("\nThey are too many to draw here. --format tsv lists them.\n");
  } else if (book.size() > 0) {
    std::vector<Position> positions;
    std::ranges::transform(shown.lessons, std::back_inserter(positions), &Lesson::position);
    draw_side_by_side(out, positions);
  }
  if (shown.with_replies && book.size() > 0) write_lesson_replies(out, shown.lessons);
  if (shown.shortcuts) write_shortcuts(out, *shown.shortcuts);
}

void write_book_fields(Tree& tree, const ShownBook& shown) {
  const Book& book = shown.book;
  tree.field("position", book.position)
      .field("opening", book.opening)
      .field("size", book.size())
      .field("lower_bound", book.members.lower_bound)
      .field("known", known_name(shown.style))
      .list("positions", book.members.ranks,
            [&](std::uint64_t rank) { tree.integers(without_zeros(book.shown(rank))); });
  tree.objects("shortened_by", shown.shortcuts, [&](const Shortcut& shortcut) {
    tree.field("family", family_name(shortcut.family, false))
        .field(fixed_key(shortcut.family), shortcut.family.fixed)
        .field("size", shortcut.size);
  });
  if (shown.with_replies) {
    tree.objects("lessons", shown.lessons, [&](const Lesson& lesson) {
      tree.field("position", lesson.position).field("length", lesson.length);
      tree.objects("replies", lesson.answers, [&](const Lesson::Answer& answer) {
        tree.field("bite", answer.bite)
            .field("reply", answer.reply)
            .field("lesson", answer.leads_to)
            .field("only", answer.is_only);
      });
    });
  }
  Reasons unknown;
  if (!shown.shortcuts) unknown["shortened_by"] = shown.why_no_shortcuts;
  if (!book.why_not_easiest.empty()) unknown["easiest"] = book.why_not_easiest;
  tree.field("unknown", unknown);
}

void write_book_rows(RowWriter& rows, const ShownBook& shown) {
  if (!shown.with_replies) {
    for (const std::uint64_t rank : shown.book.members.ranks)
      rows.row({spaced(without_zeros(shown.book.shown(rank)))});
    return;
  }
  for (const Lesson& lesson : shown.lessons) {
    for (const Lesson::Answer& answer : lesson.answers) {
      rows.row({spaced(lesson.position.row_lengths()), without_parentheses(bite_name(answer.bite)),
                without_parentheses(bite_name(answer.reply))});
    }
  }
}

}  // namespace

Reply ShownBook::reply() const {
  return {.text = [this](Output& out) { write_book_text(out, *this); },
          .fields = [this](Tree& tree) { write_book_fields(tree, *this); },
          .columns = with_replies ? Columns{"position", "bite", "reply"} : Columns{"position"},
          .rows = [this](RowWriter& rows) { write_book_rows(rows, *this); }};
}

}  // namespace chomp
