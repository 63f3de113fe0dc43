#include "play/drill_conversation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "commands/games/boards.hpp"
#include "commands/questions.hpp"
#include "play/prompter.hpp"
#include "read/text.hpp"
#include "teach/drill.hpp"
#include "write/board_text.hpp"

namespace chomp::app {
namespace {

constexpr std::string_view kDrillCommands =
    "  hint    the book's bite, which then comes up again\n"
    "  left    the shapes that are left to learn\n"
    "  board   draw it again\n"
    "  quit\n";

class DrillConversation {
 public:
  DrillConversation(Request& request, const Book& book)
      : request_(request),
        out_(request.out),
        book_(book),
        drill_(book, lessons_of(book, request.budget),
               request.arguments.seed().value_or(std::random_device()())) {}

  void run() {
    write_paragraph(
        out_,
        fmt::format("A drill on {}. Shapes in its book: {}. The computer defends so that you have to find "
                    "each one. A game ends once you leave a known shape. 'help' lists the commands.",
                    position_text(book_.position), count_text(book_.size())));
    for (int game = 1; play(game); ++game) {
      const std::size_t left = drill_.left_to_learn().size();
      if (left == 0) {
        out_.print("You have found every shape of the book, and can win {} against any defence.\n",
                   position_text(book_.position));
        return;
      }
      out_.print("Left to learn: {} of {}.\n", count_text(left), count_text(book_.size()));
      drill_.start_game();
    }
    out_.write("The drill is left unfinished.\n");
    show_what_is_left();
  }

 private:
  [[nodiscard]] std::string text_of(Bite bite) const {
    return bites_text(std::array{bite}, request_.style.bite_style);
  }

  void draw() {
    out_.put('\n');
    draw_cells(out_, drill_.position(), {}, request_.style.bite_style);
    out_.put('\n');
  }

  /// False if they quit.
  bool play(int game) {
    out_.print("\nGame {}.\n", game);
    draw();
    while (!drill_.is_game_over()) {
      if (!drill_.is_players_turn()) {
        out_.print("The computer bites {}.\n", text_of(drill_.defend()));
        draw();
      } else if (const auto line = prompter_.ask("Your move: ")) {
        obey(*line);
      } else {
        return false;
      }
    }
    out_.write(drill_.position().cells() == 1 ? "Only the poison is left. You win!\n"
                                              : "That shape is known. You win!\n");
    return true;
  }

  void obey(const std::string& text) {
    const std::string word = lowercase(text);
    try {
      if (word == "help" || word == "?") {
        out_.write(kDrillCommands);
      } else if (word == "hint") {
        out_.print("Hint: the book bites {}.\n", text_of(drill_.reveal()));
      } else if (word == "left") {
        show_what_is_left();
      } else if (word == "board") {
        draw();
      } else if (!word.empty()) {
        try_bite(text);
      }
    } catch (const InputError& error) {
      write_paragraph(out_, fmt::format("Sorry: {}.", error.what()));
    }
  }

  void try_bite(const std::string& text) {
    using enum Drill::Verdict;
    if (std::ranges::none_of(text, is_digit))
      throw InputError(fmt::format("{} is no move and no command; 'help' lists them", quote(text)));
    const GamePtr game = board_game(drill_.position());
    const Drill::Verdict verdict = drill_.answer(bite_of(game->parse_move(text, request_.style.bite_style)));
    if (verdict == kRight) {
      draw();
      return;
    }
    const char* const remark = verdict == kLoses ? "That loses." : "That wins too, but leaves the book.";
    write_paragraph(out_, fmt::format("{} The book bites {}. Play that now, and it will come up again.",
                                      verdict == kOtherOpening ? "That is not the book's opening." : remark,
                                      text_of(drill_.reveal())));
  }

  void show_what_is_left() {
    constexpr std::size_t kMostDrawn = 40;
    const std::vector<Position> left = drill_.left_to_learn();
    out_.print("Left to learn: {} of {}{}\n", count_text(left.size()), count_text(book_.size()),
               left.size() > kMostDrawn ? ". These have the shortest games:" : ".");
    draw_side_by_side(out_, std::span(left).first(std::min(left.size(), kMostDrawn)));
  }

  Request& request_;
  Output& out_;
  const Book& book_;
  Drill drill_;
  Prompter prompter_{request_};
};

}  // namespace

void run_drill(Request& request, const GamePtr& game) {
  if (game->board() == nullptr) throw InputError("--drill is for a finite board of two dimensions");
  const auto book = solve_book(request, *game->board());
  if (!book) return;
  if (book->size() > 0) {
    DrillConversation(request, *book).run();
    return;
  }
  write_paragraph(request.out,
                  fmt::format("What is known is a whole strategy for {}, so there is nothing to drill. "
                              "'--known none' drills every shape.",
                              position_text(book->position)));
}

}  // namespace chomp::app
