#include "write/partial_openings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

namespace chomp {
namespace {

/// Calls visit(board, bites) for each board that has at least so many.
template <typename Visit>
void for_each_known(const ShownPartialOpenings& shown, std::size_t least, const Visit& visit) {
  Cell sides{1, 1};
  do {
    if (const std::vector<Cell> bites = shown.openings.of(box_of(sides)); bites.size() >= least)
      visit(box_of(sides), bites);
  } while (advance_within(sides, sides_of(shown.box)));
}

void write_searched(const ShownPartialOpenings& shown, Output& out) {
  std::string boxes;
  for (const Box box : shown.openings.boxes()) boxes += " " + name_of(box);
  if (!boxes.empty()) write_hanging(out, "Solved whole:" + boxes + ".", 0);
  std::string hooks;
  for (const auto& [bite, hook] : shown.openings.hooks())
    hooks += fmt::format("{} {} to {}", hooks.empty() ? "" : ";", bites_text(std::array{bite}, shown.style),
                         name_of(hook.box));
  if (!hooks.empty())
    write_hanging(out, "Single bites, tried on every board and its transpose:" + hooks + ".", 0);
  if (shown.checked)
    out.print("The {} openings of single bites hold two bites deep.\n", count_text(*shown.checked));
}

void write_partial_text(const ShownPartialOpenings& shown, Output& out) {
  std::uint64_t known = 0;
  std::uint64_t complete = 0;
  for_each_known(shown, 1, [&](Box board, const std::vector<Cell>& /*bites*/) {
    ++known;
    complete += shown.openings.is_complete(board) ? 1U : 0U;
  });
  out.print("The {} box: an opening is known for {} of its {} boards, and every opening for {}.\n",
            name_of(shown.box), count_text(known),
            count_text(static_cast<std::uint64_t>(shown.box.rows * shown.box.cols)), count_text(complete));
  write_searched(shown, out);
  const std::size_t width = std::max<std::size_t>(name_of(shown.box).size(), 5);
  out.print("{:<{}}  winning openings ({})\n", "board", width,
            shown.style.column_first ? "column,row" : "row,column");
  for_each_known(shown, std::max<std::size_t>(shown.least, 1),
                 [&](Box board, const std::vector<Cell>& bites) {
                   out.print("{:<{}}  {}{}\n", name_of(board), width, bites_text(bites, shown.style),
                             shown.openings.is_complete(board) ? "" : " and perhaps others");
                 });
}

void write_partial_fields(const ShownPartialOpenings& shown, Tree& tree) {
  tree.objects("boxes", shown.openings.boxes(), [&](Box box) { write_sides(tree, sides_of(box)); });
  tree.objects("hooks", shown.openings.hooks(), [&](const auto& hook) {
    tree.field("bite", [&] { write_bite(tree, cell_of(hook.first), shown.style); });
    write_sides(tree, sides_of(hook.second.box));
  });
  tree.field("checked", shown.checked).key("boards");
  tree.open_list();
  for_each_known(shown, shown.least, [&](Box board, const std::vector<Cell>& bites) {
    tree.object([&] {
      write_sides(tree, sides_of(board)).list("openings", bites, [&](const Cell& bite) {
        write_bite(tree, bite, shown.style);
      });
      tree.field("complete", shown.openings.is_complete(board));
    });
  });
  tree.close_list();
}

void write_partial_rows(const ShownPartialOpenings& shown, RowWriter& rows) {
  for_each_known(shown, shown.least, [&](Box board, const std::vector<Cell>& bites) {
    write_row_of_sides(rows, sides_of(board),
                       {without_parentheses(bites_text(bites, shown.style)),
                        shown.openings.is_complete(board) ? "true" : "false"});
  });
}

}  // namespace

Reply ShownPartialOpenings::reply() const {
  return {.text = [this](Output& out) { write_partial_text(*this, out); },
          .fields = [this](Tree& tree) { write_partial_fields(*this, tree); },
          .columns = columns_after_sides(sides_of(box), {"openings", "complete"}),
          .rows = [this](RowWriter& rows) { write_partial_rows(*this, rows); }};
}

}  // namespace chomp
