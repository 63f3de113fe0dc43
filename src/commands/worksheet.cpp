#include "write/teaching/worksheet.hpp"

#include "commands/all.hpp"
#include "commands/picture_files.hpp"
#include "read/divisors.hpp"
#include "read/text.hpp"
#include "write/teaching/board_picture.hpp"

namespace chomp {
namespace {

/// "3x3 2x5", where a box may have blanks of its own.
std::vector<Box> parse_bars(std::string_view text) {
  std::vector<Box> bars;
  // One box ends where only blanks and commas stand between two digits.
  for (std::size_t end = 1; end < text.size(); ++end) {
    const std::size_t next = text.find_first_not_of(" ,", end);
    if (next == end || next == kNowhere || !is_digit(text[end - 1]) || !is_digit(text[next])) continue;
    bars.push_back(parse_box(text.substr(0, end)));
    text.remove_prefix(next);
    end = 0;
  }
  bars.push_back(parse_box(text));
  return bars;
}

Box bar_of(const DivisorGame& divisors) {
  if (divisors.primes().size() != 2) {
    throw InputError(
        fmt::format("a sheet lays the divisors out in rows and columns, so it takes a number with two "
                    "different primes, such as 72; this one has {}",
                    divisors.primes().size()));
  }
  return box_of(divisors.solid().sides());
}

void run_worksheet(Request& request) {
  constexpr int kMostFigures = 200;
  const Arguments& arguments = request.arguments;
  std::optional<DivisorGame> divisors;
  if (const auto number = arguments.text("divisors"))
    divisors = DivisorGame::of_number(*number, request.budget);
  WorksheetOptions options{
      .bars = divisors ? std::vector{bar_of(*divisors)} : parse_bars(arguments.text("box", "4x7")),
      .lengths = arguments.counts("win-in", 1)};
  for (const Box bar : options.bars) require_drawable(bar);
  options.boards = arguments.count("boards", 0, kMostFigures).value_or(options.boards);
  options.puzzles = arguments.count("puzzles", 0, kMostFigures).value_or(options.puzzles);
  options.seed = arguments.seed().value_or(options.seed);
  for (const std::string_view parameter : {"output", "key"})
    require_picture_name(arguments, parameter,
                         "HTML; name a file such as pages.html, and print that from a browser");
  if (arguments.text("key") == arguments.text("output", "-"))
    throw InputError(worded("{--key} needs a file of its own, apart from the worksheet"));
  const Worksheet sheet = make_worksheet(request.solver, options, request.budget);
  if (std::ssize(sheet.puzzles) < options.puzzles)
    request.note(fmt::format("the sheet has only {} of the {} puzzles, as no more fit", sheet.puzzles.size(),
                             options.puzzles));
  ShownWorksheet shown{.sheet = sheet};
  if (divisors) shown.numbers = [&](const Cell& cell) { return divisors->divisor(cell); };
  const bool holds_key = !arguments.has("key") && !arguments.has("no-key");
  request.write_to(request.files.output("output"), [&](Output& out) { out.write(shown.html(holds_key)); });
  if (arguments.has("key"))
    request.write_to(request.files.output("key"), [&](Output& out) { out.write(shown.key_html()); });
}

}  // namespace

Command worksheet_command() {
  const Parameters own{
      {.name = "box",
       .value = "BOX",
       .help = "One or more bars to play on, in which the puzzles fit (default: 4x7)",
       .form = Parameter::Form::kWords},
      {.name = "divisors",
       .value = "NUMBER",
       .help = "In place of bars: the divisor game on this number",
       .excludes = {"box"}},
      output_parameter(),
      {.name = "boards", .value = "N", .help = "Boards to play on (default: 6)"},
      {.name = "puzzles", .value = "N", .help = "Puzzles (default: 12)"},
      {.name = "win-in",
       .value = "N",
       .help = "Only wins of this length (default: they rise from a drawn bite)",
       .form = Parameter::Form::kRepeatable},
      {.name = "seed", .value = "N", .help = "Picks the puzzles (default: 1)"},
      {.name = "key", .value = "FILE", .help = "Write the answer key to a file of its own", .is_local = true},
      {.name = "no-key", .help = "Leave the answer key out", .excludes = {"key"}}};
  return {.name = "worksheet",
          .summary = "Boards and puzzles to print, with an answer key",
          .examples = {"chomp worksheet 3x3 2x5 4x7 -o lesson.html --key answers.html",
                       "chomp worksheet --divisors 72 -o divisors.html",
                       "chomp worksheet 6x7 --boards 0 --puzzles 12 --win-in 9 --win-in 13 -o hard.html"},
          .parameters = own + own_format_parameter({"html"}) + quiet_parameter() + limit_parameters(),
          .run = run_worksheet};
}

}  // namespace chomp
