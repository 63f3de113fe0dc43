#include <cstdint>
#include <string>
#include <vector>

#include "commands/all.hpp"
#include "teach/sampling.hpp"

namespace chomp {
namespace {

void run_puzzles(Request& request) {
  constexpr int kMostPuzzles = 1000;
  const Arguments& arguments = request.arguments;
  const Box box = parse_box(arguments.text("box", ""));
  const int length = arguments.count("win-in").value_or(5);
  require_winning_length(length);
  const auto count = static_cast<std::uint64_t>(arguments.count("count", 0, kMostPuzzles).value_or(1));
  auto solved = request.solve(plan_box_of_puzzles(request.solver, box, request.budget));
  if (!solved) return;
  const std::vector<Position> puzzles =
      draw_puzzles(*solved, length, count, arguments.seed().value_or(1), request.budget);
  const auto write_text = [&](Output& out) {
    for (const Position& puzzle : puzzles) out.print("{}  N  {}\n", to_string(puzzle), length_text(length));
  };
  const auto write_rows = [&](RowWriter& rows) {
    for (const Position& puzzle : puzzles) rows.row({spaced(puzzle.row_lengths()), std::to_string(length)});
  };
  request.reply({.text = write_text,
                 .fields = [&](Tree& tree) { tree.field("length", length).field("positions", puzzles); },
                 .columns = {"position", "length"},
                 .rows = write_rows});
}

}  // namespace

Command puzzles_command() {
  const Parameters own{
      required(box_parameter()),
      {.name = "win-in", .value = "N", .help = "The length of their games, an odd number (default: 5)"},
      {.name = "count", .value = "N", .help = "How many, if the box has enough (default: 1)"},
      {.name = "seed", .value = "N", .help = "Picks the puzzles (default: 1)"}};
  return {.name = "puzzles",
          .summary = "Positions of a box that are won in a given number of bites",
          .examples = {"chomp puzzles 6x7 --win-in 9 --count 5"},
          .parameters = own + format_parameter() + solving_parameters(),
          .run = run_puzzles};
}

}  // namespace chomp
