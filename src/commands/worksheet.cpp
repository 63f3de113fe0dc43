#include "write/worksheet.hpp"

#include "commands/all.hpp"
#include "commands/picture_files.hpp"
#include "write/board_picture.hpp"

namespace chomp {
namespace {

void run_worksheet(Request& request) {
  constexpr int kMostFigures = 200;
  const Arguments& arguments = request.arguments;
  const Box box = parse_box(arguments.text("box", "4x7"));
  require_drawable(box);
  WorksheetOptions options{.lengths = arguments.counts("win-in", 1)};
  options.boards = arguments.count("boards", 0, kMostFigures).value_or(options.boards);
  options.puzzles = arguments.count("puzzles", 0, kMostFigures).value_or(options.puzzles);
  options.seed = arguments.seed().value_or(options.seed);
  for (const std::string_view parameter : {"output", "key"})
    require_picture_name(arguments, parameter,
                         "HTML; name a file such as pages.html, and print that from a browser");
  if (arguments.text("key") == arguments.text("output", "-"))
    throw InputError(worded("{--key} needs a file of its own, apart from the worksheet"));
  const Worksheet sheet = make_worksheet(request.solver, box, options, request.budget);
  const bool holds_key = !arguments.has("key") && !arguments.has("no-key");
  request.write_to(request.files.output("output"),
                   [&](Output& out) { out.write(worksheet_html(sheet, holds_key)); });
  if (arguments.has("key"))
    request.write_to(request.files.output("key"), [&](Output& out) { out.write(answer_key_html(sheet)); });
}

}  // namespace

Command worksheet_command() {
  const Parameters own{
      {.name = "box",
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
      {.name = "seed", .value = "N", .help = "Picks the puzzles (default: 1)"},
      {.name = "key", .value = "FILE", .help = "Write the answer key to a file of its own", .is_local = true},
      {.name = "no-key", .help = "Leave the answer key out", .excludes = {"key"}}};
  return {.name = "worksheet",
          .summary = "Boards and puzzles to print, with an answer key",
          .examples = {"chomp worksheet -o sheet.html --key answers.html",
                       "chomp worksheet 6x7 --boards 0 --puzzles 12 --win-in 9 --win-in 13 -o hard.html"},
          .parameters = own + own_format_parameter({"html"}) + quiet_parameter() + limit_parameters(),
          .run = run_worksheet};
}

}  // namespace chomp
