// The options of the commands for players, teachers and machine learning.
#include "chomp/error.hpp"
#include "option_builders.hpp"
#include "option_values.hpp"
#include "read/text.hpp"

namespace chomp::app {
namespace {

void add_output(CLI::App& command, Options& options) {
  add_value(command, "-o,--output", "FILE", "Write to this file (default: standard output)",
            [&](const std::string& text) { options.output = text; });
}

CLI::Option* add_seed(CLI::App& command, Options& options, const std::string& help) {
  return add_value(command, "--seed", "N", help, [&](const std::string& text) {
    options.seed = static_cast<std::uint64_t>(parse_whole_number(text, "--seed"));
  });
}

/// Whether the text is the second word. Throws InputError if it is neither.
bool is_second_of(const std::string& text, const std::string& option, std::string_view first,
                  std::string_view second) {
  const std::string word = lowercase(text);
  if (word != first && word != second)
    throw InputError(fmt::format("{}, {}, is neither {} nor {}", option, quote(text), first, second));
  return word == second;
}

void add_play(CLI::App& app, Options& options) {
  CLI::App& command = add_command(app, options, Command::kPlay, "play", "Play in the terminal",
                                  "  chomp play\n"
                                  "  chomp play 4x7 --level casual --first computer\n"
                                  "  chomp play 3x3x3 --two-players\n"
                                  "  chomp play --divisors 720");
  PlayOptions& play = options.play;
  CLI::Option* position =
      add_subject(command, options, "POSITION", "Such as 5,5,3, 8x10 or 3x3x3 (default: 6x7)");
  add_text(command, "--divisors", "N", "Play the divisor game on this number", play.divisors)
      ->excludes(position);
  add_value(command, "--level", "LEVEL", "careless, casual, strong or perfect (default: perfect)",
            [&](const std::string& text) { play.level = parse_skill(text); });
  add_value(command, "--first", "WHO", "you or computer (default: you)", [&](const std::string& text) {
    play.computer_starts = is_second_of(text, "--first", "you", "computer");
  });
  command.add_flag("--two-players", play.two_players, "Two people play")->excludes("--level", "--first");
  add_text(command, "--load", "FILE", "Go on with a saved game", play.load)
      ->excludes(position)
      ->excludes("--divisors", "--first", "--two-players");
  add_seed(command, options, "Makes the computer's choices repeatable");
  add_bite_style(command, options);
}

void add_serve(CLI::App& app, Options& options) {
  constexpr int kLastPort = 65'535;
  CLI::App& command =
      add_command(app, options, Command::kServe, "serve", "Play, analyse and learn in a browser",
                  "  chomp serve\n"
                  "  chomp serve --host 0.0.0.0 --port 8000 --time-limit 10\n"
                  "  chomp serve --export class 13x13");
  ServeOptions& serve = options.serve;
  add_value(command, "--host", "ADDRESS", "Where to listen (default: 127.0.0.1, for this machine alone)",
            [&](const std::string& text) { serve.host = text; });
  add_value(command, "--port", "N", "0 takes a free one (default: 1974)",
            [&](const std::string& text) { serve.port = parse_count(text, "--port", 0, kLastPort); });
  add_repeatable(command, "--allow-host", "NAME", "A name by which browsers reach this machine; repeatable",
                 [&](const std::string& text) { serve.allowed_hosts.push_back(text); });
  CLI::Option* folder =
      add_text(command, "--export", "DIR", "Write a page that needs no server", serve.export_to)
          ->excludes("--host", "--port", "--allow-host");
  add_subject(command, options, "BOX", "For --export: the boards that the page knows (default: 13x13)")
      ->needs(folder);
  command.get_option("--dry-run")->needs(folder);
  command.get_option("--memory")->description("For each request (default: an eighth of what is free)");
  command.get_option("--time-limit")->description("For each request (default: 60)");
  command.remove_option(command.get_option("--parts"));
}

void add_plot(CLI::App& app, Options& options) {
  CLI::App& command =
      add_command(app, options, Command::kPlot, "plot", "Draw a position, the rectangles or three rows",
                  "  chomp plot 4x7 -o board.svg\n"
                  "  chomp plot 5,5,3 --format tikz\n"
                  "  chomp plot --map 13x13 --by openings -o map.svg\n"
                  "  chomp plot --three-rows 100 -o scatter.svg");
  PlotOptions& plot = options.plot;
  CLI::Option* position =
      add_subject(command, options, "POSITION", "Row lengths from the top, such as 5,5,3, or ROWSxCOLS");
  add_output(command, options);
  add_known(command, options);
  add_bites(command, options);
  command.get_option("--bite")->needs(position);
  add_outcome_only(command, options);
  command.get_option("--outcome-only")->needs(position);
  command.add_flag("--no-moves", options.no_moves, "Draw the bare board")->needs(position);
  CLI::Option* map =
      add_text(command, "--map", "BOX", "Every rectangle in the box", plot.map)->excludes(position);
  add_value(
      command, "--by", "WHAT", "For the map: length or openings (default: length)",
      [&](const std::string& text) { plot.by_openings = is_second_of(text, "--by", "length", "openings"); })
      ->needs(map);
  add_value(
      command, "--three-rows", "N", "A scatter plot of the P-positions of 3xN",
      [&](const std::string& text) { plot.three_rows = parse_count(text, "--three-rows", 1, kAnyCount); })
      ->excludes(position, map);
}

void add_worksheet(CLI::App& app, Options& options) {
  constexpr int kMostFigures = 200;
  CLI::App& command = add_command(
      app, options, Command::kWorksheet, "worksheet", "Boards and puzzles to print, with an answer key",
      "  chomp worksheet -o sheet.html\n"
      "  chomp worksheet 6x7 --boards 0 --puzzles 12 --win-in 9 --win-in 13 -o hard.html");
  WorksheetOptions& sheet = options.worksheet;
  add_subject(command, options, "BOX", "The bar to play on, in which the puzzles fit (default: 4x7)");
  add_output(command, options);
  add_value(command, "--boards", "N", "Boards to play on (default: 6)",
            [&](const std::string& text) { sheet.boards = parse_count(text, "--boards", 0, kMostFigures); });
  add_value(command, "--puzzles", "N", "Puzzles (default: 6)", [&](const std::string& text) {
    sheet.puzzles = parse_count(text, "--puzzles", 0, kMostFigures);
  });
  add_repeatable(
      command, "--win-in", "N", "Their length; repeatable (default: 5, 7, 9 and 11)",
      [&](const std::string& text) { sheet.lengths.push_back(parse_count(text, "--win-in", 1, kAnyCount)); });
  add_seed(command, options, "Picks the puzzles (default: 1)");
}

void add_export(CLI::App& app, Options& options) {
  CLI::App& command =
      add_command(app, options, Command::kExport, "export", "Write a data set for machine learning",
                  "  chomp export 8x8 -o all.npz\n"
                  "  chomp export 13x13 --sample 10000 --by length --seed 7 -o sample.csv\n"
                  "  chomp export 12x12 --sample 5000 --by games --hold-out-above 9 -o games.npz");
  DataOptions& data = options.data;
  add_box(command, options)->required();
  add_output(command, options);
  CLI::Option* sample = add_value(
      command, "--sample", "N", "So many different positions (default: all)", [&](const std::string& text) {
        data.sample = static_cast<std::uint64_t>(parse_count(text, "--sample", 1, kAnyCount));
      });
  add_value(command, "--by", "HOW", "uniform, outcome, length, cells or games (default: uniform)",
            [&](const std::string& text) { data.sample_by = parse_sample_by(text); })
      ->needs(sample);
  add_seed(command, options, "Picks the sample (default: 1)")->needs(sample);
  add_value(command, "--hold-out-above", "N",
            "More rows or columns go in the split 'larger' (default: the longer side - 1)",
            [&](const std::string& text) {
              data.hold_out_above = parse_count(text, "--hold-out-above", 1, kAnyCount);
            });
  add_known(command, options);
  add_outcome_only(command, options);
  command.add_flag("--no-moves", options.no_moves, "Leave out the bites");
}

void add_score(CLI::App& app, Options& options) {
  constexpr int kMostListed = 10'000;
  CLI::App& command =
      add_command(app, options, Command::kScore, "score", "Grade a policy's bites against perfect play",
                  R"(  chomp score <<< '{"position":[4,4,4],"bite":[2,2],"game":1}')");
  add_text(command, "FILE,--input", "",
           "JSON Lines with position, bite and perhaps game (default: standard input)", options.input);
  add_value(command, "--worst", "N", "Mistakes to list (default: 10)", [&](const std::string& text) {
    options.most_mistakes = static_cast<std::size_t>(parse_count(text, "--worst", 0, kMostListed));
  });
  add_known(command, options);
  add_outcome_only(command, options);
  add_bite_style(command, options);
}

}  // namespace

void add_learning_commands(CLI::App& app, Options& options) {
  add_play(app, options);
  add_serve(app, options);
  add_plot(app, options);
  add_worksheet(app, options);
  add_export(app, options);
  add_score(app, options);
}

}  // namespace chomp::app
