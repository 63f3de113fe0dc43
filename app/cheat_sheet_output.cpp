#include "cheat_sheet_output.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "console.hpp"
#include "json.hpp"
#include "rules/geometry.hpp"
#include "teach/explainer.hpp"

namespace chomp::app {
namespace {

/// Its name, and then its rows.
std::vector<std::string> drawing_of(const Position& position) {
  std::vector<std::string> lines{position_text(position)};
  for (const std::int64_t length : position.row_lengths())
    lines.emplace_back(static_cast<std::size_t>(length), '#');
  lines[1].front() = 'X';
  return lines;
}

/// Side by side, as many as fit a terminal.
void draw_all(std::span<const Position> positions) {
  constexpr std::size_t kWidth = 78;
  std::vector<std::string> lines;
  std::size_t used = 0;
  const auto flush = [&] {
    write_out("\n");
    for (const std::string& line : lines) print_out("  {}\n", line);
    lines.clear();
    used = 0;
  };
  for (const Position& position : positions) {
    const std::vector<std::string> drawing = drawing_of(position);
    const std::size_t width = std::max(drawing[0].size(), drawing[1].size());
    if (used > 0 && used + width > kWidth) flush();
    lines.resize(std::max(lines.size(), drawing.size()));
    for (std::size_t row = 0; row < drawing.size(); ++row)
      lines[row].append(used - lines[row].size(), ' ').append(drawing[row]);
    used += width + 3;
  }
  flush();
}

Json positions_json(std::span<const Position> positions) {
  Json list = Json::array();
  for (const Position& position : positions) list.push_back(position.row_lengths());
  return list;
}

void print_json(Box box, const CheatSheet& sheet) {
  Json reply{{"rows", box.rows},
             {"cols", box.cols},
             {"openings", sheet.openings ? bites_json(*sheet.openings, {}) : Json()},
             {"families", Json::array()},
             {"searched", {{"rows", sheet.searched.rows}, {"cols", sheet.searched.cols}}},
             {"known", "families"},
             {"short_losses", Json::array()},
             {"unknown", sheet.openings ? Json::object() : Json{{"openings", sheet.why_no_openings}}}};
  for (const auto& [family, examples] : sheet.families) {
    reply["families"].push_back({{family.arms == Arms::kTwoRows ? "below" : "core", family.fixed},
                                 {"formulas", formulas(family)},
                                 {"examples", positions_json(examples)}});
  }
  for (const BoxLengths::Group& group : sheet.short_losses)
    reply["short_losses"].push_back({{"length", group.length},
                                     {"positions", group.positions},
                                     {"examples", positions_json(group.examples)}});
  print_record(reply, Format::kJson);
}

}  // namespace

void print_cheat_sheet(Box box, const CheatSheet& sheet, Format format) {
  if (is_json(format)) {
    print_json(box, sheet);
    return;
  }
  print_out("What to memorise for {}x{}\n\n", box.rows, box.cols);
  if (!sheet.openings) {
    print_paragraph(fmt::format("The opening is unknown: {}.", sheet.why_no_openings));
  } else if (!sheet.openings->empty()) {
    print_out("Open at {}.\n", bite_list(*sheet.openings));
  }
  print_paragraph(
      "Leave your opponent any shape below, or its mirror image in the diagonal, and you win. X is the "
      "poison, and 1^n is n rows of one cell.");
  for (const auto& [family, examples] : sheet.families) {
    write_out("\n");
    print_paragraph(fmt::format("{}, for a ≥ 0", fmt::join(formulas(family), " and ")));
    print_wrapped(classic_idea(family, false));
    draw_all(examples);
  }
  if (sheet.short_losses.empty()) return;
  write_out("\n");
  print_paragraph(fmt::format(
      "Short losses{}: the bites until the winner reaches an L with equal arms, [a,a-1] or [a,a-2,2].",
      sheet.searched == box
          ? ""
          : fmt::format(", as far as they fit {}x{}", sheet.searched.rows, sheet.searched.cols)));
  for (const BoxLengths::Group& group : sheet.short_losses) {
    print_out("\nLost in {}:\n", group.length);
    draw_all(group.examples);
  }
}

}  // namespace chomp::app
