#include "write/census.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdint>
#include <string>

#include "questions/census/census.hpp"

namespace chomp {
namespace {

struct Totals {
  std::uint64_t positions = 0;
  std::uint64_t p_positions = 0;

  explicit Totals(const Census& census) {
    for (const Census::Group& group : census.histogram) {
      positions += group.positions;
      if (group.length % 2 == 0) p_positions += group.positions;
    }
  }
};

/// Calls visit(sides, length) for each box within the set.
template <typename Visit>
void for_each_board(const PositionSet& set, const Census& census, const Visit& visit) {
  for (Cell sides(set.sides.size(), 1); const int length : census.boards) {
    if (length != Census::kNoBoard) visit(sides, length);
    advance_within(sides, set.sides);
  }
}

void write_examples(Output& out, const Census::Group& group) {
  std::string words;
  for (const Solid& example : group.examples) {
    // A solid's name has spaces, so it takes a line.
    if (example.axes() > 2) write_hanging(out, solid_text(example), 2);
    if (example.axes() == 2) words += solid_text(example) + "  ";
  }
  if (group.positions > group.examples.size()) words += "...";
  write_wrapped(out, words);
}

/// A wide box is turned, so that its table fits a terminal.
void write_rectangles(Output& out, const Census& census, Box box) {
  constexpr std::int64_t kWidestTable = 20;
  const bool turned = box.cols > std::max(kWidestTable, box.rows);
  const std::int64_t down = turned ? box.cols : box.rows;
  const std::int64_t across = turned ? box.rows : box.cols;
  const std::size_t width =
      1 + fmt::formatted_size("{}", std::max({std::int64_t{census.longest.length}, down, across}));
  out.print("\nThe length of each rectangle ({} down, {} across):\n{:{}} |", turned ? "columns" : "rows",
            turned ? "rows" : "columns", "", width);
  for (std::int64_t x = 1; x <= across; ++x) out.print("{:>{}}", x, width);
  out.print("\n{:-<{}}+{:-<{}}\n", "", width + 1, "", width * static_cast<std::size_t>(across));
  for (std::int64_t y = 0; y < down; ++y) {
    out.print("{:>{}} |", y + 1, width);
    for (std::int64_t x = 0; x < across; ++x) {
      const std::int64_t index = turned ? (x * box.cols) + y : (y * box.cols) + x;
      out.print("{:>{}}", census.boards[static_cast<std::size_t>(index)], width);
    }
    out.write("\n");
  }
}

void write_census_text(Output& out, const PositionSet& set, const Census& census, const ReplyStyle& style) {
  const Totals totals(census);
  out.print("{}{}\n", counts_line(set, totals.positions, totals.p_positions), known_sentence(style));
  out.print("\nThe longest games ({}, {} in all):\n", length_text(census.longest.length),
            count_text(census.longest.positions));
  write_examples(out, census.longest);
  std::string words;
  if (const auto box = set.box()) {
    write_rectangles(out, census, *box);
    out.write("\nThe best boards: for each longer side, the rectangle with the longest game:\n");
    for (const auto& [board, length] : best_boards(*box, census))
      words += fmt::format("{}x{}:{}  ", board.rows, board.cols, length);
  } else if (!set.sides.empty()) {
    out.write("\nThe length of each box:\n");
    for_each_board(set, census, [&](const Cell& sides, int length) {
      words += fmt::format("{}:{}  ", fmt::join(sides, "x"), length);
    });
  } else {
    out.write("\nThe longest game for each number of cells:\ncells  length  first such position\n");
    for (int cells = 0; const Census::Group& group : census.longest_by_cells)
      out.print("{:>5}  {:>6}  {}\n", ++cells, group.length, solid_text(group.examples.front()));
  }
  write_wrapped(out, words);
  if (!census.short_losses.empty())
    out.print("\nShort losses to memorise{}:\n", set.sides.size() > 2 ? "" : ", up to transposition");
  for (const Census::Group& group : census.short_losses) {
    out.print("{} ({}):\n", length_text(group.length), group.positions);
    write_examples(out, group);
  }
}

void write_census_fields(Tree& tree, const PositionSet& set, const Census& census, const ReplyStyle& style) {
  const auto write_group = [&](const Census::Group& group) {
    tree.field("length", group.length).field("positions", group.positions);
    if (group.examples.empty()) return;
    tree.list("examples", group.examples, [&](const Solid& example) { write_solid(tree, example); });
  };
  const auto write_board = [&](const Cell& sides, int length) {
    tree.object([&] { write_sides(tree, sides).field("length", length); });
  };
  const Totals totals(census);
  tree.field("known", known_name(style))
      .field("positions", totals.positions)
      .field("p_positions", totals.p_positions)
      .objects("histogram", census.histogram, write_group)
      .object("longest", [&] { write_group(census.longest); });
  if (set.sides.empty()) {
    int cells = 0;
    tree.objects("longest_by_cells", census.longest_by_cells, [&](const Census::Group& group) {
      tree.field("cells", ++cells)
          .field("length", group.length)
          .field("example", group.examples.front().position());
    });
  } else {
    tree.key("boards");
    tree.open_list();
    for_each_board(set, census, write_board);
    tree.close_list();
  }
  if (const auto box = set.box()) {
    tree.list("best_boards", best_boards(*box, census),
              [&](const BoxLengths::Board& board) { write_board(sides_of(board.box), board.length); });
  }
  tree.objects("short_losses", census.short_losses, write_group);
}

void write_census_rows(RowWriter& rows, const PositionSet& set, const Census& census,
                       const std::string& known) {
  for_each_board(set, census, [&](const Cell& sides, int length) {
    write_row_of_sides(rows, sides, {std::to_string(length), known});
  });
  for (int cells = 0; const Census::Group& group : census.longest_by_cells)
    rows.row({std::to_string(++cells), std::to_string(group.length),
              spaced(group.examples.front().position().row_lengths()), known});
}

}  // namespace

Reply census_reply(const PositionSet& set, const Census& census, const ReplyStyle& style) {
  return {.text = [&](Output& out) { write_census_text(out, set, census, style); },
          .fields = [&](Tree& tree) { write_census_fields(tree, set, census, style); },
          .columns = set.sides.empty() ? Columns{"cells", "length", "position", "known"}
                                       : columns_after_sides(set.sides, {"length", "known"}),
          .rows = [&](RowWriter& rows) { write_census_rows(rows, set, census, known_name(style)); }};
}

}  // namespace chomp
