#include "write/worksheet.hpp"
#include "commands/all.hpp"
#include "teach/sampling.hpp"
#include "write/board_picture.hpp"

namespace chomp {
namespace {

void run_worksheet(Request& request) {
  constexpr int kMostFigures = 200;
  const Arguments& arguments = request.arguments;
  if (arguments.text("output", "").ends_with(".pdf"))
    throw InputError("a worksheet is HTML; name a file such as sheet.html, and print that from a browser");
  const Box box = parse_box(arguments.text("box", "4x7"));
  require_drawable(box);
  WorksheetOptions options{.lengths = arguments.counts("win-in", 1)};
  options.boards = arguments.count("boards", 0, kMostFigures).value_or(options.boards);
  options.puzzles = arguments.count("puzzles", 0, kMostFigures).value_or(options.puzzles);
  options.seed = arguments.seed().value_or(options.seed);
  if (request.is_dry_run()) {
    request.reply_with_estimate(
        request.solver.rehearse([&] { solve_for_puzzles(request.solver, box, request.budget); }));
    return;
  }
  const auto file = request.open_output();
  request.write_to(file.get(), [&](Output& out) {
    out.write(worksheet_html(make_worksheet(request.solver, box, options, request.budget)));
  });
}

}  // namespace

Command worksheet_command() {
  const Parameters own{{.name = "box",
                        .value = "BOX",
                        .help = "The bar to play on, in which the puzzles fit (default: 4x7)",
                        .form = Parameter::Form::kWords},
                       output_parameter(),
                       {.name = "boards", .value = "N", .help = "Boards to play on (default: 6)"},
                       {.name = "puzzles", .value = "N", .help = "Puzzles (default: 6)"},
                       {.name = "win-in",
                        .value = "N",
                        .help = "Their length (default: 5, 7, 9 and 11)",
                        .form = Parameter::Form::kRepeatable},
                       {.name = "seed", .value = "N", .help = "Picks the puzzles (default: 1)"}};
  return {.name = "worksheet",
          .summary = "Boards and puzzles to print, with an answer key",
          .examples = {"chomp worksheet -o sheet.html",
                       "chomp worksheet 6x7 --boards 0 --puzzles 12 --win-in 9 --win-in 13 -o hard.html"},
          .parameters = own + own_format_parameter({"html"}) + solving_parameters(),
          .run = run_worksheet};
}

}  // namespace chomp
