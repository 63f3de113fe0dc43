// The conversation of a game in the terminal.
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

#include "analysis_output.hpp"
#include "chomp/error.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "input_file.hpp"
#include "play/coach.hpp"
#include "play/saved_game.hpp"
#include "read/text.hpp"
#include "writing.hpp"

namespace chomp::app {
namespace {

/// Of all boards up to 7x7 it has the longest game: 27 bites.
constexpr const char* kDefaultBoard = "6x7";

constexpr std::string_view kPlayCommands =
    "  hint         the best move\n"
    "  explain      why it wins, or why none does\n"
    "  values       the value of every move\n"
    "  undo         take back your last move\n"
    "  level NAME   careless, casual, strong or perfect\n"
    "  save FILE    and later: load FILE\n"
    "  board        draw it again\n"
    "  quit\n";

Game first_game(const Options& options) {
  const PlayOptions& play = options.play;
  if (play.load) {
    Game game = load_game(*play.load, options.limits);
    if (play.level) game.set_computer(*play.level);
    return game;
  }
  return {{.is_divisors = play.divisors.has_value(),
           .start = play.divisors.value_or(options.subject.value_or(kDefaultBoard)),
           .computer = play.two_players ? std::nullopt : std::optional(play.level.value_or(Skill::kPerfect)),
           .computer_starts = play.computer_starts},
          options.limits};
}

class Conversation {
 public:
  explicit Conversation(const Options& options)
      : options_(options),
        game_(first_game(options)),
        coach_(options, options.seed.value_or(std::random_device()())) {}

  void run() {
    coach_.prepare(game_);
    introduce();
    while (!game_.is_over()) {
      if (game_.is_computers_turn()) {
        computer_moves();
      } else if (!person_acts()) {
        write_out("The game is left unfinished.\n");
        return;
      }
    }
    const std::string_view left =
        game_.setup().is_divisors ? "Only 1 is left to name." : "Only the poison is left.";
    if (game_.setup().computer) {
      print_out("{} {}\n", left, game_.is_computers_turn() ? "You win!" : "The computer wins.");
    } else {
      print_out("{} Player {} wins!\n", left, 2 - (game_.moves().size() % 2));
    }
  }

 private:
  [[nodiscard]] std::string how_to_move() const {
    if (game_.setup().is_divisors)
      return "Name a divisor: that takes it and all its multiples. Whoever is left with 1 loses.";
    const BiteStyle style = options_.bite_style;
    const std::size_t axes = game_.solid().axes();
    const std::string_view order = style.column_first ? "column and row" : "row and column";
    const std::string form = axes == 2
                                 ? fmt::format("its {}, such as {} or C{}", order,
                                               bites_cell(std::array{Bite{.row = 2, .column = 3}}, style),
                                               style.zero_based ? 1 : 2)
                                 : fmt::format("{} numbers, of which its {} come first", axes, order);
    return fmt::format(
        "A bite takes a cell and all {}. Whoever is left with the poison loses. Type a bite as {}.",
        axes == 2 ? "below and right of it" : "that are at least as far along every side", form);
  }

  void introduce() {
    const auto computer = game_.setup().computer;
    print_out("Chomp, {}.\n", computer
                                  ? fmt::format("against the computer at the level {}", skill_name(*computer))
                                  : "for two players");
    print_paragraph(how_to_move() + " 'help' lists the commands.");
    draw();
  }

  void draw() {
    const GameView view = game_.view(options_);
    write_out("\n");
    if (view.board) {
      draw_cells(*view.board, {}, options_.bite_style);
      write_out("\n");
    } else if (!view.drawing.empty()) {
      print_out("{}\n", view.drawing.substr(1));
    } else {
      std::vector<Cell> moves = game_.legal_moves();
      if (moves.empty()) return;
      std::ranges::sort(moves, view.comes_first);
      write_out("Left to take:\n");
      print_wrapped(moves_text(view, moves));
      write_out("\n");
    }
  }

  void computer_moves() {
    flush_out();
    const Cell move = coach_.choose(game_);
    print_out("The computer {} {}.\n", game_.setup().is_divisors ? "names" : "bites",
              game_.view(options_).move_text(move));
    game_.play(move);
    draw();
  }

  /// False once they quit, or the input ends.
  bool person_acts() {
    write_out(game_.setup().computer ? "Your move: "
                                     : fmt::format("Player {}: ", 1 + (game_.moves().size() % 2)));
    const std::optional<Line> line = lines_.next();
    // A terminal has shown the line already, but not the end of the input.
    if (!line || isatty(STDIN_FILENO) == 0) print_out("{}\n", line ? line->text : "");
    if (!line) return false;
    const std::string_view text = trimmed(line->text);
    const std::size_t blank = std::min(text.find_first_of(" \t"), text.size());
    const std::string word = lowercase(text.substr(0, blank));
    if (word == "quit" || word == "exit" || lowercase(text) == "q") return false;
    try {
      if (!text.empty() && !obey(word, std::string(trimmed(text.substr(blank), " \t\"'"))))
        move(std::string(text));
    } catch (const Interrupted&) {
      throw;
    } catch (const Error& error) {
      print_paragraph(fmt::format("Sorry: {}.", error.what()));
    }
    return true;
  }

  void move(const std::string& text) {
    if (std::ranges::none_of(text, is_digit))
      throw InputError(fmt::format("{} is no move and no command; 'help' lists them", quote(text)));
    game_.play_typed(text, options_.bite_style);
    draw();
  }

  /// False if the word is no command.
  bool obey(const std::string& word, const std::string& argument) {
    if ((word == "save" || word == "load") && argument.empty())
      throw InputError(fmt::format("name a file, as in '{} game.json'", word));
    if (word == "help" || word == "?") {
      print_paragraph(how_to_move());
      write_out(kPlayCommands);
    } else if (word == "hint") {
      coach_.hint(game_);
    } else if (word == "explain") {
      coach_.explain(game_);
    } else if (word == "values") {
      coach_.show_values(game_);
    } else if (word == "board") {
      draw();
    } else if (word == "undo") {
      undo();
    } else if (word == "level") {
      change_level(parse_skill(argument));
    } else if (word == "save") {
      save_game(game_, argument);
      print_out("Saved to {}.\n", argument);
    } else if (word == "load") {
      replace_game(load_game(argument, options_.limits));
      introduce();
    } else {
      return false;
    }
    return true;
  }

  void undo() {
    const std::size_t count = game_.setup().computer ? 2 : 1;
    if (game_.moves().size() < count) throw InputError("there is no move of yours to take back");
    for (std::size_t undone = 0; undone < count; ++undone) game_.undo();
    draw();
  }

  void change_level(Skill skill) {
    if (!game_.setup().computer) throw InputError("the computer is not playing");
    Game changed = game_;
    changed.set_computer(skill);
    replace_game(std::move(changed));
    print_out("The level is now {}.\n", skill_name(skill));
  }

  void replace_game(Game game) {
    coach_.prepare(game);
    game_ = std::move(game);
  }

  const Options& options_;
  Game game_;
  Coach coach_;
  InputFile input_{"-"};
  LineReader lines_{input_.source()};
};

}  // namespace

ExitStatus run_play(const Options& options) {
  if (options.dry_run) {
    print_estimate(GameAnalyzer({}, false).estimate({&first_game(options).solid(), 1}, options.limits),
                   options.format);
  } else {
    Conversation(options).run();
  }
  return kDone;
}

}  // namespace chomp::app
