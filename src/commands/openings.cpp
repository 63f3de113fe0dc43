#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "commands/all.hpp"
#include "commands/questions.hpp"
#include "questions/openings/solid_check.hpp"
#include "read/game_notation.hpp"
#include "write/partial_openings.hpp"
#include "write/periods.hpp"

namespace chomp {
namespace {

struct ShownOpenings {
  const Cell& whole;
  const Openings& openings;
  std::size_t least = 0;
  BiteStyle style;
  std::optional<std::uint64_t> checked;

  /// Calls visit(sides, bites) for each box that has enough openings.
  template <typename Visit>
  void for_each(const Visit& visit) const {
    Cell sides(whole.size(), 1);
    do {
      if (const std::vector<Cell> bites = openings.of(sides); bites.size() >= least) visit(sides, bites);
    } while (advance_within(sides, whole));
  }

  void write_text(Output& out) const {
    out.print("{}\n", counts_line({.sides = whole}, openings.positions, openings.p_positions));
    if (checked) out.print("The rules hold two bites deep, for {} positions.\n\n", count_text(*checked));
    const std::size_t width = std::max<std::size_t>(solid_name(Solid(whole)).size(), 5);
    const std::string_view order = style.column_first ? " (column,row)" : " (row,column)";
    bool is_first = true;
    for_each([&](const Cell& sides, const std::vector<Cell>& bites) {
      if (std::exchange(is_first, false))
        out.print("{:<{}}  winning openings{}\n", "board", width, whole.size() == 2 ? order : "");
      out.print("{:<{}}  {}\n", solid_name(Solid(sides)), width,
                bites.empty() ? "none" : bites_text(bites, style));
    });
    if (is_first) out.print("No board has {} or more winning openings.\n", least);
  }

  void write_fields(Tree& tree) const {
    tree.field("positions", openings.positions).field("p_positions", openings.p_positions).key("boards");
    tree.open_list();
    for_each([&](const Cell& sides, const std::vector<Cell>& bites) {
      tree.object([&] {
        write_sides(tree, sides).key("openings");
        tree.list(bites, [&](const Cell& bite) { write_bite(tree, bite, style); });
      });
    });
    tree.close_list();
    if (checked) tree.field("checked", *checked);
  }

  void write_rows(RowWriter& rows) const {
    for_each([&](const Cell& sides, const std::vector<Cell>& bites) {
      write_row_of_sides(rows, sides, {without_parentheses(bites_text(bites, style))});
    });
  }
};

void reply_with_openings(Request& request, const Cell& sides, const Openings& openings, int least,
                         std::optional<std::uint64_t> checked) {
  const ShownOpenings shown{.whole = sides,
                            .openings = openings,
                            .least = static_cast<std::size_t>(least),
                            .style = request.style.bite_style,
                            .checked = checked};
  request.reply({.text = [&](Output& out) { shown.write_text(out); },
                 .fields = [&](Tree& tree) { shown.write_fields(tree); },
                 .columns = columns_after_sides(sides, {"openings"}),
                 .rows = [&](RowWriter& rows) { shown.write_rows(rows); }});
}

void run_periods(Request& request, const Cell& sides, const Checkpoint& checkpoint) {
  auto periods = request.solve(plan_periods(request.solver, sides, request.budget, checkpoint));
  if (!periods) return;
  const Message why_no_start = add_missing_starts(request.solver, *periods, request.budget);
  request.budget = request.budget.without_time_limit();
  request.reply(ShownPeriods(*periods, why_no_start).reply());
}

void run_partial_openings(Request& request, const Cell& sides, int least) {
  if (sides.size() != 2) throw InputError(worded("{--partial} is for a box of two sides"));
  const Box box = box_of(sides);
  const auto openings = request.solve(PartialOpenings::plan(request.solver, box, request.budget));
  if (!openings) return;
  ShownPartialOpenings shown{.box = box,
                             .openings = *openings,
                             .least = static_cast<std::size_t>(least),
                             .style = request.style.bite_style};
  // The search has used the time.
  request.budget = request.budget.without_time_limit();
  if (request.arguments.has("check")) shown.checked = openings->check(request.solver, request.budget);
  request.reply(shown.reply());
}

void run_openings(Request& request) {
  const Cell sides = parse_sides_of_box(request.arguments.text("box", ""), request.budget);
  const int least = request.arguments.count("min-openings").value_or(0);
  const Checkpoint checkpoint = read_checkpoint(request);
  const bool is_solid = std::ranges::count(sides, 1) + 2 < std::ssize(sides);
  if (request.arguments.has("check") && !request.arguments.has("partial") && !is_solid)
    throw InputError(worded("{--check} needs {--partial}, or a box of three dimensions or more"));
  if (request.arguments.has("partial")) {
    run_partial_openings(request, sides, least);
  } else if (request.arguments.has("periods")) {
    run_periods(request, sides, checkpoint);
  } else if (const auto openings =
                 request.solve(plan_openings(request.solver, sides, request.budget, checkpoint))) {
    std::optional<std::uint64_t> checked;
    if (request.arguments.has("check"))
      checked = check_openings(request.solver, sides, *openings, checkpoint, request.budget);
    reply_with_openings(request, sides, *openings, least, checked);
  }
}

}  // namespace

Command openings_command() {
  const Parameters own{
      required(box_parameter()),
      {.name = "min-openings", .value = "N", .help = "Only boards with at least this many"},
      {.name = "partial",
       .help = "For a box that does not fit: what the time limit, or a minute, can find",
       .excludes = {"checkpoint", "periods"}},
      {.name = "check", .help = "Then hold the openings of single bites, or of a solid, against the rules"},
      {.name = "checkpoint",
       .value = "PATH",
       .help = "Keep the work there, and resume from it: a file for three rows, a folder for a solid",
       .is_local = true},
      {.name = "periods",
       .help = "For three rows, in place of the boards: the third rows whose period passes 1",
       .excludes = {"min-openings"}}};
  return {.name = "openings",
          .summary = "Every winning first bite of every rectangle in a box",
          .examples = {"chomp openings 6x8", "chomp openings 16x16 --min-openings 2", "chomp openings 3x3x8",
                       "chomp openings 20x20 --dry-run", "chomp openings 20x20 --partial --memory 10M",
                       "chomp openings 3x5000 --periods --checkpoint three.checkpoint"},
          .parameters = own + bite_style_parameters() + format_parameter() + solving_parameters(),
          .run = run_openings};
}

}  // namespace chomp
