#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "commands/all.hpp"
#include "commands/games/boards.hpp"
#include "commands/questions.hpp"
#include "questions/openings/openings.hpp"
#include "questions/openings/partial_openings.hpp"
#include "read/game_notation.hpp"

namespace chomp {
namespace {

/// What a board needs to be shown.
struct BoardFilter {
  std::size_t least_openings = 0;
  std::optional<Cell> won_by;

  [[nodiscard]] bool takes(const std::vector<Cell>& openings) const {
    return openings.size() >= least_openings && (!won_by || std::ranges::count(openings, *won_by) > 0);
  }
};

/// The boxes within one that pass a filter.
struct ShownBoards {
  const Cell& whole;
  const std::function<std::vector<Cell>(const Cell&)>& openings_of;
  BoardFilter filter;
  BiteStyle style;
  const PartialOpenings* partial = nullptr;  ///< Where not all openings are known.

  /// Calls visit(sides, bites, whether those are all) for each.
  template <typename Visit>
  void for_each(const BoardFilter& wanted, const Visit& visit) const {
    Cell sides(whole.size(), 1);
    do {
      if (const std::vector<Cell> bites = openings_of(sides); wanted.takes(bites))
        visit(sides, bites, partial == nullptr || partial->is_complete(box_of(sides)));
    } while (advance_within(sides, whole));
  }

  void write_text(Output& out) const {
    const std::size_t width = std::max<std::size_t>(solid_name(Solid(whole)).size(), 5);
    const std::string_view order = style.column_first ? " (column,row)" : " (row,column)";
    bool has_heading = false;
    const auto write_heading = [&] {
      if (!std::exchange(has_heading, true))
        out.print("{:<{}}  winning openings{}\n", "board", width, whole.size() == 2 ? order : "");
    };
    if (partial != nullptr) write_heading();
    const auto write_board = [&](const Cell& sides, const std::vector<Cell>& bites, bool is_complete) {
      write_heading();
      out.print("{:<{}}  {}{}\n", solid_name(Solid(sides)), width,
                bites.empty() ? "none" : bites_text(bites, style), is_complete ? "" : " and perhaps others");
    };
    const std::size_t least = filter.least_openings;
    for_each({std::max<std::size_t>(least, partial != nullptr ? 1 : 0), filter.won_by}, write_board);
    if (has_heading) return;
    if (!filter.won_by) {
      out.print("No board has {} or more winning openings.\n", least);
      return;
    }
    out.print("No board{} is won by {}.\n", least > 1 ? fmt::format(" with {} or more openings", least) : "",
              bites_text(std::array{*filter.won_by}, style));
  }

  void write_field(Tree& tree) const {
    tree.key("boards");
    tree.open_list();
    for_each(filter, [&](const Cell& sides, const std::vector<Cell>& bites, bool is_complete) {
      tree.object([&] {
        write_sides(tree, sides).list("openings", bites, [&](const Cell& bite) {
          write_bite(tree, bite, style);
        });
        if (partial != nullptr) tree.field("complete", is_complete);
      });
    });
    tree.close_list();
  }

  /// The reply with that text and those fields, whose rows are these boards.
  [[nodiscard]] Reply with_rows(Reply reply) const {
    reply.columns = columns_after_sides(whole, {"openings"});
    if (partial != nullptr) reply.columns.emplace_back("complete");
    reply.rows = [this](RowWriter& rows) {
      for_each(filter, [&](const Cell& sides, const std::vector<Cell>& bites, bool is_complete) {
        const std::string cell = without_parentheses(bites_text(bites, style));
        partial != nullptr ? write_row_of_sides(rows, sides, {cell, is_complete ? "true" : "false"})
                           : write_row_of_sides(rows, sides, {cell});
      });
    };
    return reply;
  }
};

void run_all_openings(Request& request, const Cell& sides, const BoardFilter& filter,
                      const Checkpoint& checkpoint) {
  const auto openings = request.solve(plan_openings(request.solver, sides, request.budget, checkpoint));
  if (!openings) return;
  std::optional<std::uint64_t> checked;
  if (request.arguments.has("check"))
    checked = check_openings(request.solver, sides, *openings, checkpoint, request.budget);
  const ShownBoards boards{sides, openings->of, filter, request.style.bite_style};
  const auto write_text = [&](Output& out) {
    out.print("{}\n", counts_line({.sides = sides}, openings->positions, openings->p_positions));
    if (checked) out.print("The rules hold two bites deep, for {} positions.\n\n", count_text(*checked));
    boards.write_text(out);
  };
  const auto write_fields = [&](Tree& tree) {
    boards.write_field(
        tree.field("positions", openings->positions).field("p_positions", openings->p_positions));
    if (checked) tree.field("checked", *checked);
  };
  request.reply(boards.with_rows({.text = write_text, .fields = write_fields}));
}

void write_search(Output& out, const PartialOpenings& openings, const ShownBoards& boards) {
  std::uint64_t known = 0;
  std::uint64_t complete = 0;
  boards.for_each({.least_openings = 1},
                  [&](const Cell& /*sides*/, const std::vector<Cell>& /*bites*/, bool is_complete) {
                    ++known;
                    complete += is_complete ? 1U : 0U;
                  });
  const Box box = box_of(boards.whole);
  out.print("The {} box: an opening is known for {} of its {} boards, and every opening for {}.\n",
            name_of(box), count_text(known), count_text(static_cast<std::uint64_t>(box.rows * box.cols)),
            count_text(complete));
  std::string boxes;
  for (const Box solved : openings.boxes()) boxes += " " + name_of(solved);
  if (!boxes.empty()) write_hanging(out, "Solved whole:" + boxes + ".", 0);
  std::string hooks;
  for (const auto& [bite, hook] : openings.hooks())
    hooks += fmt::format("{} {} to {}", hooks.empty() ? "" : ";", bites_text(std::array{bite}, boards.style),
                         name_of(hook.box));
  if (!hooks.empty())
    write_hanging(out, "Single bites, tried on every board and its transpose:" + hooks + ".", 0);
}

void run_partial_openings(Request& request, const Cell& sides, const BoardFilter& filter) {
  if (sides.size() != 2) throw InputError(worded("{--partial} is for a box of two sides"));
  const auto openings = request.solve(PartialOpenings::plan(request.solver, box_of(sides), request.budget));
  if (!openings) return;
  // The search has used the time.
  request.budget = request.budget.without_time_limit();
  std::optional<std::size_t> checked;
  if (request.arguments.has("check")) checked = openings->check(request.solver, request.budget);
  const decltype(Openings::of) known = [&](const Cell& board) { return openings->of(box_of(board)); };
  const ShownBoards boards{sides, known, filter, request.style.bite_style, &*openings};
  const auto write_text = [&](Output& out) {
    write_search(out, *openings, boards);
    if (checked) out.print("The {} openings of single bites hold two bites deep.\n", count_text(*checked));
    boards.write_text(out);
  };
  const auto write_fields = [&](Tree& tree) {
    tree.objects("boxes", openings->boxes(), [&](Box box) { write_sides(tree, sides_of(box)); });
    tree.objects("hooks", openings->hooks(), [&](const auto& hook) {
      tree.field("bite", [&] { write_bite(tree, cell_of(hook.first), boards.style); });
      write_sides(tree, sides_of(hook.second.box));
    });
    boards.write_field(tree.field("checked", checked));
  };
  request.reply(boards.with_rows({.text = write_text, .fields = write_fields}));
}

void write_periods(Output& out, std::span<const ThirdRowPeriod> varying) {
  if (varying.empty()) {
    out.write("In each of those, a-b comes to be constant.\n");
    return;
  }
  out.write("In each of those, a-b comes to be constant, but for these:\n\n");
  out.print("{:>9}  {:>6}  {:>9}  a-b, by b modulo the period\n", "c", "period", "from b");
  for (const auto& [row, start] : varying)
    out.print("{:>9}  {:>6}  {:>9}  {}{}\n", row.third, row.offsets.size(), start.value_or(row.from),
              spaced(row.offsets), start ? "" : "  (it may start earlier)");
}

/// It gives the third rows whose period passes 1.
void run_periods(Request& request, const Cell& sides, const Checkpoint& checkpoint) {
  auto periods = request.solve(plan_periods(request.solver, sides, request.budget, checkpoint));
  if (!periods) return;
  Message why_no_start = add_missing_starts(request.solver, *periods, request.budget);
  request.budget = request.budget.without_time_limit();
  const std::size_t infinite = periods->repeating.size();
  std::vector<ThirdRowPeriod> varying = std::move(periods->repeating);
  std::erase_if(varying, [](const ThirdRowPeriod& period) { return period.row.offsets.size() <= 1; });
  if (std::ranges::count(varying, std::optional<int>(), &ThirdRowPeriod::start) == 0) why_no_start = "";
  const auto write_text = [&](Output& out) {
    out.print("The third rows c shorter than {} are settled: {} have P-positions [a,b,c] for every long b.\n",
              count_text(static_cast<std::uint64_t>(periods->settled)), count_text(infinite));
    write_periods(out, varying);
    if (!why_no_start.empty())
      write_paragraph(out, "Where some start is not computed: " + why_no_start + ".");
  };
  const auto write_fields = [&](Tree& tree) {
    tree.field("settled", periods->settled).field("infinite", infinite);
    tree.objects("periods", varying, [&](const ThirdRowPeriod& period) {
      tree.field("third_row", period.row.third)
          .field("period", period.row.offsets.size())
          .field("from", period.row.from)
          .field("offsets", period.row.offsets)
          .field("start", period.start);
    });
    if (!why_no_start.empty()) tree.field("unknown", Reasons{{"periods.start", why_no_start}});
  };
  const auto write_rows = [&](RowWriter& rows) {
    for (const auto& [row, start] : varying)
      rows.row({std::to_string(row.third), std::to_string(row.offsets.size()), std::to_string(row.from),
                spaced(row.offsets), number_cell(start)});
  };
  request.reply({.text = write_text,
                 .fields = write_fields,
                 .columns = {"third_row", "period", "from", "offsets", "start"},
                 .rows = write_rows});
}

void run_openings(Request& request) {
  const Cell sides = parse_sides_of_box(request.arguments.text("box", ""), request.budget);
  BoardFilter filter{static_cast<std::size_t>(request.arguments.count("min-openings").value_or(0))};
  if (const auto bite = request.arguments.text("bite"))
    filter.won_by = read_bite(*game_of(std::vector{Solid(sides)}, request.budget), *bite, request);
  const Checkpoint checkpoint = read_checkpoint(request);
  const bool is_solid = std::ranges::count(sides, 1) + 2 < std::ssize(sides);
  if (request.arguments.has("check") && !request.arguments.has("partial") && !is_solid)
    throw InputError(worded("{--check} needs {--partial}, or a box of three dimensions or more"));
  if (request.arguments.has("partial")) {
    run_partial_openings(request, sides, filter);
  } else if (request.arguments.has("periods")) {
    run_periods(request, sides, checkpoint);
  } else {
    run_all_openings(request, sides, filter, checkpoint);
  }
}

}  // namespace

Command openings_command() {
  const Parameters own{
      required(box_parameter()),
      {.name = "min-openings", .value = "N", .help = "Only boards with at least this many"},
      {.name = "bite", .value = "BITE", .help = "Only boards that this bite wins, such as 2,3"},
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
       .excludes = {"min-openings", "bite"}}};
  return {.name = "openings",
          .summary = "Every winning first bite of every rectangle in a box",
          .examples = {"chomp openings 6x8", "chomp openings 16x16 --min-openings 2", "chomp openings 3x3x8",
                       "chomp openings 20x20 --dry-run", "chomp openings 20x20 --partial --memory 10M",
                       "chomp openings 3x5000 --periods --checkpoint three.checkpoint"},
          .parameters = own + bite_style_parameters() + format_parameter() + solving_parameters(),
          .run = run_openings};
}

}  // namespace chomp
