#include "write/teaching/cheat_sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "rules/geometry.hpp"
#include "teach/wording.hpp"
#include "write/board_text.hpp"

namespace chomp {
namespace {

std::vector<Position> positions_of(const Census::Group& group) {
  std::vector<Position> positions;
  std::ranges::transform(group.examples, std::back_inserter(positions), &Solid::position);
  return positions;
}

void write_sheet_fields(Tree& tree, Box box, const CheatSheet& sheet) {
  write_sides(tree, sides_of(box)).field("openings", sheet.openings);
  tree.objects("families", sheet.families, [&](const CheatSheet::Entry& entry) {
    tree.field(fixed_key(entry.family), entry.family.fixed)
        .field("formulas", formulas(entry.family))
        .field("examples", entry.examples);
  });
  tree.object("searched", [&] { write_sides(tree, sides_of(sheet.searched)); });
  tree.field("known", "families")
      .objects("short_losses", sheet.short_losses, [&](const Census::Group& group) {
        tree.field("length", group.length)
            .field("positions", group.positions)
            .field("examples", positions_of(group));
      });
  tree.object("unknown", [&] {
    if (!sheet.openings) tree.field("openings", sheet.why_no_openings);
  });
  tree.field("complete", sheet.is_complete);
}

void write_sheet_heading(Output& out, Box box, const CheatSheet& sheet) {
  out.print("What to memorise for {}x{}\n\n", box.rows, box.cols);
  if (!sheet.openings) {
    write_paragraph(out, fmt::format("The opening is unknown: {}.", sheet.why_no_openings));
  } else if (!sheet.openings->empty()) {
    out.print("Open at {}.\n", bite_list(*sheet.openings));
  }
  write_paragraph(out, "Leave your opponent any shape below, and you win. X is the poison.");
  write_paragraph(out,
                  sheet.is_complete
                      ? "These shapes are a complete strategy: they answer every defence."
                      : fmt::format("These shapes are no complete strategy. 'chomp book {}x{}' gives one{}.",
                                    box.rows, box.cols, sheet.openings ? "" : ", if it finds an opening"));
}

void write_sheet_text(Output& out, Box box, const CheatSheet& sheet) {
  write_sheet_heading(out, box, sheet);
  std::set<Position> drawn;
  const auto draw_new = [&](const std::vector<Position>& shapes) {
    std::vector<Position> fresh;
    for (const Position& shape : shapes) {
      for (const Position& way : {shape, shape.transposed()}) {
        if (fits(way, box) && drawn.insert(way).second) fresh.push_back(way);
      }
    }
    if (!fresh.empty()) draw_side_by_side(out, fresh);
    return !fresh.empty();
  };
  for (bool has_formula = false; const auto& [family, examples] : sheet.families) {
    if (!draw_new(examples)) continue;
    out.write("\n");
    if (const auto words = classic_words(family)) {
      write_wrapped(out,
                    fmt::format("Each of these, or its mirror image, is {}. {}", words->name, words->idea));
      continue;
    }
    write_wrapped(out,
                  fmt::format("Each of these, or its mirror image, is in {}.", family_name(family, false)));
    if (!std::exchange(has_formula, true))
      write_wrapped(
          out, "Those are the lengths of its rows: a is any number from 0 on, and 1^3 is three rows of one.");
  }
  if (sheet.short_losses.empty()) return;
  out.write("\n");
  write_paragraph(out,
                  fmt::format("Short losses{}, less those drawn above. They count the bites until the winner "
                              "reaches {}.",
                              sheet.searched == box ? "" : ", as far as they fit " + name_of(sheet.searched),
                              known_list({.known = {"families"}}).value_or("")));
  for (const Census::Group& group : sheet.short_losses) {
    out.print("\nLost in {}:\n", group.length);
    draw_new(positions_of(group));
  }
}

}  // namespace

Reply cheat_sheet_reply(Box box, const CheatSheet& sheet) {
  return {.text = [box, &sheet](Output& out) { write_sheet_text(out, box, sheet); },
          .fields = [box, &sheet](Tree& tree) { write_sheet_fields(tree, box, sheet); }};
}

}  // namespace chomp
