// The conversation of a game in the terminal.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "cli/program.hpp"
#include "commands/parameters.hpp"
#include "play/coach.hpp"
#include "play/drill_conversation.hpp"
#include "play/prompter.hpp"
#include "play/saved_game.hpp"
#include "read/text.hpp"
#include "write/analysis.hpp"
#include "write/board_text.hpp"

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

Match first_match(const Request& request) {
  const Arguments& arguments = request.arguments;
  const Skill level = parse_skill(arguments.text("level", "perfect"));
  if (const auto path = arguments.text("load")) {
    Match match = load_game(*path, request.budget);
    if (arguments.has("level")) match.set_computer(level);
    return match;
  }
  return {{.is_divisors = arguments.has("divisors"),
           .start = arguments.text("divisors", arguments.text("position", kDefaultBoard)),
           .computer = arguments.has("two-players") ? std::nullopt : std::optional(level),
           .computer_starts = arguments.text("first") == "computer"},
          request.budget};
}

class Conversation {
 public:
  explicit Conversation(Request& request)
      : request_(request),
        out_(request.out),
        match_(first_match(request)),
        coach_(request, request.arguments.seed().value_or(std::random_device()())) {}

  void run() {
    coach_.prepare(match_);
    introduce();
    while (!match_.is_over()) {
      if (match_.is_computers_turn()) {
        computer_moves();
      } else if (!person_acts()) {
        out_.write("The game is left unfinished.\n");
        return;
      }
    }
    const std::string_view left =
        match_.setup().is_divisors ? "Only 1 is left to name." : "Only the poison is left.";
    if (match_.setup().computer) {
      out_.print("{} {}\n", left, match_.is_computers_turn() ? "You win!" : "The computer wins.");
    } else {
      out_.print("{} Player {} wins!\n", left, 2 - (match_.moves().size() % 2));
    }
  }

 private:
  [[nodiscard]] std::string how_to_move() const {
    if (match_.setup().is_divisors)
      return "Name a divisor: that takes it and all its multiples. Whoever is left with 1 loses.";
    const BiteStyle style = request_.style.bite_style;
    const std::size_t axes = match_.game()->solid().value_or(Solid({1, 1})).axes();
    const std::string_view order = style.column_first ? "column and row" : "row and column";
    const std::string form = axes == 2
                                 ? fmt::format("its {}, such as {} or C{}", order,
                                               without_parentheses(bites_text(std::array{Cell{2, 3}}, style)),
                                               style.zero_based ? 1 : 2)
                                 : fmt::format("{} numbers, of which its {} come first", axes, order);
    return fmt::format(
        "A bite takes a cell and all {}. Whoever is left with the poison loses. Type a bite as {}.",
        axes == 2 ? "below and right of it" : "that are at least as far along every side", form);
  }

  void introduce() {
    const auto computer = match_.setup().computer;
    out_.print("Chomp, {}.\n",
               computer ? fmt::format("against the computer at the level {}", skill_name(*computer))
                        : "for two players");
    write_paragraph(out_, how_to_move() + " 'help' lists the commands.");
    draw();
  }

  void draw() {
    const Game& game = *match_.game();
    const BiteStyle style = request_.style.bite_style;
    out_.write("\n");
    if (game.board() != nullptr) {
      draw_cells(out_, *game.board(), {}, style);
      out_.write("\n");
    } else if (const std::string drawing = game.drawing(); !drawing.empty()) {
      out_.print("{}\n", drawing.substr(1));
    } else if (std::vector<Cell> moves = match_.legal_moves(); !moves.empty()) {
      std::ranges::sort(moves, [&](const Cell& first, const Cell& second) {
        return game.comes_first(first, second, style);
      });
      out_.write("Left to take:\n");
      write_wrapped(out_, moves_text(game, moves, style));
      out_.write("\n");
    }
  }

  void computer_moves() {
    out_.flush();
    const Cell move = coach_.choose(match_);
    out_.print("The computer {} {}.\n", match_.setup().is_divisors ? "names" : "bites",
               match_.game()->move_text(move, request_.style.bite_style));
    match_.play(move);
    draw();
  }

  /// False once they quit, or the input ends.
  bool person_acts() {
    const auto line =
        prompter_.ask(match_.setup().computer ? "Your move: "
                                              : fmt::format("Player {}: ", 1 + (match_.moves().size() % 2)));
    if (!line) return false;
    const std::string_view text = *line;
    const std::size_t blank = std::min(text.find_first_of(" \t"), text.size());
    const std::string word = lowercase(text.substr(0, blank));
    try {
      if (!text.empty() && !obey(word, std::string(trimmed(text.substr(blank), " \t\"'"))))
        move(std::string(text));
    } catch (const Interrupted&) {
      throw;
    } catch (const Error& error) {
      write_paragraph(out_, fmt::format("Sorry: {}.", error.what()));
    }
    return true;
  }

  void move(const std::string& text) {
    if (std::ranges::none_of(text, is_digit))
      throw InputError(fmt::format("{} is no move and no command; 'help' lists them", quote(text)));
    match_.play_typed(text, request_.style.bite_style);
    draw();
  }

  /// False if the word is no command.
  bool obey(const std::string& word, const std::string& argument) {
    if ((word == "save" || word == "load") && argument.empty())
      throw InputError(fmt::format("name a file, as in '{} game.json'", word));
    if (word == "help" || word == "?") {
      write_paragraph(out_, how_to_move());
      out_.write(kPlayCommands);
    } else if (word == "hint") {
      coach_.hint(*match_.game());
    } else if (word == "explain") {
      coach_.explain(match_.game());
    } else if (word == "values") {
      coach_.show_values(*match_.game());
    } else if (word == "board") {
      draw();
    } else if (word == "undo") {
      undo();
    } else if (word == "level") {
      change_level(parse_skill(argument));
    } else if (word == "save") {
      save(argument);
    } else if (word == "load") {
      replace_match(load_game(argument, request_.budget));
      introduce();
    } else {
      return false;
    }
    return true;
  }

  void save(const std::string& path) {
    const auto file = request_.files.create(path);
    if (holds_another_game(path, match_, request_.budget)) {
      const std::string answer = lowercase(
          prompter_.ask(fmt::format("{} holds another game. Replace it? (yes/no) ", path)).value_or(""));
      if (answer != "yes" && answer != "y") {
        out_.write("Nothing is saved.\n");
        return;
      }
    }
    save_game(match_, *file);
    out_.print("Saved to {}.\n", path);
  }

  void undo() {
    const std::size_t count = match_.setup().computer ? 2 : 1;
    if (match_.moves().size() < count) throw InputError("there is no move of yours to take back");
    for (std::size_t undone = 0; undone < count; ++undone) match_.undo();
    draw();
  }

  void change_level(Skill skill) {
    if (!match_.setup().computer) throw InputError("the computer is not playing");
    Match changed = match_;
    changed.set_computer(skill);
    replace_match(std::move(changed));
    out_.print("The level is now {}.\n", skill_name(skill));
  }

  void replace_match(Match match) {
    coach_.prepare(match);
    match_ = std::move(match);
  }

  Request& request_;
  Output& out_;
  Prompter prompter_{request_};
  Match match_;
  Coach coach_;
};

void run_play(Request& request) {
  if (request.arguments.has("drill")) {
    run_drill(request, first_match(request).game());
  } else if (request.is_dry_run()) {
    request.reply_with_plans(first_match(request).game()->plans(request.solver, {}, request.budget));
  } else {
    Conversation(request).run();
  }
}

}  // namespace

Command play_command() {
  Parameter known = needing(known_parameter(), "drill");
  known.help = "What the drill leaves out: 'families' (the default), 'none', a FILE, or a certificate";
  const Parameters own{{.name = "position",
                        .value = "POSITION",
                        .help = "Such as 5,5,3, 8x10 or 3x3x3 (default: 6x7)",
                        .form = Parameter::Form::kWords},
                       {.name = "divisors",
                        .value = "N",
                        .help = "Play the divisor game on this number",
                        .excludes = {"position"}},
                       {.name = "level",
                        .value = "LEVEL",
                        .help = "How well the computer plays (default: perfect)",
                        .choices = {kSkillNames.begin(), kSkillNames.end()}},
                       {.name = "first",
                        .value = "WHO",
                        .help = "Who moves first (default: you)",
                        .choices = {"you", "computer"}},
                       {.name = "two-players", .help = "Two people play", .excludes = {"level", "first"}},
                       {.name = "load",
                        .value = "FILE",
                        .help = "Go on with a saved game",
                        .excludes = {"position", "divisors", "first", "two-players"}},
                       {.name = "drill",
                        .help = "Practise the board's book, until you have found every shape in it",
                        .excludes = {"divisors", "level", "first", "two-players", "load"}},
                       known,
                       {.name = "seed", .value = "N", .help = "Makes the computer's choices repeatable"}};
  return {
      .name = "play",
      .summary = "Play in the terminal",
      .examples = {"chomp play", "chomp play 4x7 --level casual --first computer",
                   "chomp play 3x3x3 --two-players", "chomp play --divisors 720", "chomp play 4x7 --drill"},
      .parameters = own + bite_style_parameters() + solving_parameters(),
      .run = run_play,
      .is_local = true};
}

}  // namespace chomp::app
