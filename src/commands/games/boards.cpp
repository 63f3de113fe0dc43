#include "commands/games/boards.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "commands/games/all.hpp"
#include "commands/parameters.hpp"
#include "engines/closed_set/checking.hpp"
#include "read/files/figure.hpp"
#include "read/files/grid.hpp"
#include "read/text.hpp"
#include "rules/geometry.hpp"
#include "write/board_text.hpp"

namespace chomp {
namespace {

void require_legal(const Cell& bite, bool is_allowed, const GameView& game) {
  constexpr std::size_t kLongestName = 60;
  if (bite == Cell(bite.size(), 1)) throw InputError("that is the poison, and eating it is no move");
  if (is_allowed) return;
  const std::string name = game.name();
  throw InputError("that cell is not in " + (name.size() <= kLongestName ? name : "the board"));
}

/// Winning bites are listed in the order of their numbers as the user writes them.
class BitesInOrder : public Game {
 public:
  [[nodiscard]] bool comes_first(const Cell& first, const Cell& second, BiteStyle style) const override {
    return styled(first, style) < styled(second, style);
  }
};

class BoardGame final : public BitesInOrder {
 public:
  explicit BoardGame(Position position) : position_(std::move(position)) {}

  [[nodiscard]] std::string name() const override { return position_text(position_); }
  void write_fields(Tree& tree) const override { tree.field("position", position_); }
  [[nodiscard]] const Position* board() const override { return &position_; }
  [[nodiscard]] std::optional<Solid> solid() const override { return Solid(position_); }
  [[nodiscard]] LossWords words_as_loss(Solver& /*solver*/, const Budget& /*budget*/) const override {
    return words_for_loss(position_);
  }
  [[nodiscard]] bool is_flat() const override { return true; }

  [[nodiscard]] GameAnalysis analyze(Solver& solver, const Wanted& wanted,
                                     const Budget& budget) const override {
    return chomp::analyze(solver, position_, wanted, budget);
  }
  [[nodiscard]] Plans plans(Solver& solver, const Wanted& wanted, const Budget& budget) const override {
    return plan_analysis(solver, position_, wanted, budget);
  }
  [[nodiscard]] Cell parse_move(std::string_view text, BiteStyle style) const override {
    const Bite bite = parse_bite(text, style);
    require_legal(cell_of(bite), position_.allows(bite), *this);
    return cell_of(bite);
  }
  [[nodiscard]] GamePtr after(const Cell& move, const Budget& /*budget*/) const override {
    return board_game(position_.after(bite_of(move)));
  }

 private:
  Position position_;
};

class SolidGame final : public BitesInOrder {
 public:
  explicit SolidGame(Solid solid) : solid_(std::move(solid)) {}

  [[nodiscard]] std::string name() const override { return solid_text(solid_); }
  void write_fields(Tree& tree) const override {
    tree.field("position", [&] { write_solid(tree, solid_); });
  }
  [[nodiscard]] std::string drawing() const override { return heights_drawing(solid_); }
  [[nodiscard]] std::optional<Solid> solid() const override { return solid_; }
  [[nodiscard]] GameAnalysis analyze(Solver& solver, const Wanted& wanted,
                                     const Budget& budget) const override {
    Wanted with_check = wanted;
    with_check.closure_check = closure_check();
    return chomp::analyze(solver, solid_, with_check, budget);
  }
  [[nodiscard]] bool is_flat() const override { return solid_.axes() == 2; }
  [[nodiscard]] std::string introduction(Solver& /*solver*/, const Budget& /*budget*/) const override {
    if (solid_.axes() != 3) return "";
    return "This bar has layers, which are drawn side by side. A bite is (row, column, layer). It takes its "
           "square and all below it and to its right, in its own layer and in every later one. Whoever is "
           "left "
           "with only the poison loses.";
  }

  [[nodiscard]] Cell parse_move(std::string_view text, BiteStyle style) const override {
    Cell bite = parse_cell(text, solid_.axes(), style);
    require_legal(bite, solid_.allows(bite), *this);
    return bite;
  }
  [[nodiscard]] GamePtr after(const Cell& move, const Budget& budget) const override;

 private:
  Solid solid_;
};

GamePtr solid_game(Solid solid, const Budget& budget) {
  if (solid.axes() != 2 || !solid.is_finite()) return std::make_shared<SolidGame>(std::move(solid));
  budget.require("the board", {.memory_bytes = bytes_of_rows(std::min(solid.sides()[0], kMaxRows))});
  return board_game(solid.position());
}

GamePtr SolidGame::after(const Cell& move, const Budget& budget) const {
  return solid_game(solid_.after(move), budget);
}

/// A move is a part's number, from 1, and then a cell of that part.
class SumGame final : public Game {
 public:
  explicit SumGame(std::vector<Solid> parts) : parts_(std::move(parts)) {}

  [[nodiscard]] std::string name() const override {
    std::string text;
    for (const Solid& part : parts_) text += (text.empty() ? "" : " + ") + solid_text(part);
    return text;
  }
  void write_fields(Tree& tree) const override {
    tree.key("position");
    tree.object([&] {
      tree.key("parts");
      tree.list(parts_, [&](const Solid& part) { write_solid(tree, part); });
    });
  }
  [[nodiscard]] std::string drawing() const override {
    return "\nA bite is written after its part's number.\n";
  }
  [[nodiscard]] std::string move_text(const Cell& move, BiteStyle style) const override {
    return fmt::format("{}:{}", move.front(), Game::move_text(within_part(move), style));
  }
  void write_move(Tree& tree, const Cell& move, BiteStyle style) const override {
    tree.object([&] { write_move_fields(tree, move, style); });
  }
  void write_move_fields(Tree& tree, const Cell& move, BiteStyle style) const override {
    tree.field("part", move.front()).field("bite", [&] { write_bite(tree, within_part(move), style); });
  }

  [[nodiscard]] GameAnalysis analyze(Solver& solver, const Wanted& wanted,
                                     const Budget& budget) const override {
    return analyze_sum(solver, parts_, wanted, budget);
  }
  [[nodiscard]] Plans plans(Solver& solver, const Wanted& /*wanted*/, const Budget& budget) const override {
    return plan_sum(solver, parts_, budget);
  }
  [[nodiscard]] Cell parse_move(std::string_view text, BiteStyle style) const override {
    const std::size_t colon = text.find(':');
    if (colon == kNowhere) throw InputError("a bite in a sum names its part first, as in 2:1,3");
    const std::int64_t number = parse_whole_number(trimmed(text.substr(0, colon)), "the bite's part");
    if (number < 1 || number > std::ssize(parts_))
      throw InputError(fmt::format("the parts are 1 to {}", parts_.size()));
    Cell move =
        SolidGame(parts_[static_cast<std::size_t>(number - 1)]).parse_move(text.substr(colon + 1), style);
    move.insert(move.begin(), number);
    return move;
  }
  [[nodiscard]] GamePtr after(const Cell& move, const Budget& /*budget*/) const override {
    std::vector<Solid> parts = parts_;
    Solid& part = parts[static_cast<std::size_t>(move.front() - 1)];
    part = part.after(within_part(move));
    return std::make_shared<SumGame>(std::move(parts));
  }

  [[nodiscard]] Sketch sketch(const Cell& move) const override {
    Sketch all{.between = "+"};
    for (const Solid& part : parts_) {
      const bool is_bitten = !move.empty() && move.front() == std::ssize(all.grids) + 1;
      Sketch one = sketch_of(part, is_bitten ? within_part(move) : Cell());
      if (one.grids.size() != 1) return {};
      all.grids.push_back(std::move(one.grids.front()));
    }
    return all;
  }
  [[nodiscard]] std::string introduction(Solver& solver, const Budget& budget) const override {
    return fmt::format(
        "Bite any one part; whoever is left with only poison loses. Each part has a number, its Grundy "
        "value: "
        "a lone poison has 0, and any other shape has the smallest number that no bite from it can leave. "
        "Here "
        "the numbers are {}.",
        numbers_text(solver, budget));
  }
  [[nodiscard]] LossWords words_as_loss(Solver& solver, const Budget& budget) const override {
    if (std::ranges::all_of(parts_, [](const Solid& part) { return part.long_axes(0).empty(); }))
      return words_for_loss(parts_.front());
    if (parts_.size() == 2 && parts_.front() == parts_.back())
      return {"a pair of equal parts",
              "Whatever your opponent takes from one part, take the same from the other."};
    return {
        "a set of parts whose numbers cancel, " + numbers_text(solver, budget),
        "Split each number into different powers of two, such as 5 = 4 + 1: the numbers cancel if all those "
        "pair up. Every bite spoils that, and one bite makes them cancel again."};
  }

 private:
  static Cell within_part(const Cell& move) { return {move.begin() + 1, move.end()}; }

  [[nodiscard]] std::string numbers_text(Solver& solver, const Budget& budget) const {
    std::vector<std::string> numbers;
    for (const Solid& part : parts_) {
      const auto value =
          chomp::analyze(solver, part, {.outcome_only = true, .values_only = true, .grundy = true}, budget)
              .grundy;
      numbers.push_back(value ? std::to_string(*value) : "unknown");
    }
    return fmt::format("{}", fmt::join(numbers, " and "));
  }

  std::vector<Solid> parts_;
};

GamePtr read_drawn_board(Request& request) {
  const Arguments& arguments = request.arguments;
  const InputFile file = request.input(arguments.has("position") ? "position" : "input");
  LineReader lines = file.lines(request.budget);
  return board_game(read_grid(lines, {.bottom_up = arguments.has("bottom-up"),
                                      .gaps = arguments.text("gaps", ""),
                                      .notes = request.notes()}));
}

GamePtr read_solid(Request& request) {
  const InputFile file = request.input("heights");
  LineReader lines = file.lines(request.budget);
  try {
    return solid_game(read_heights(lines, request.notes()), request.budget);
  } catch (const InputError& error) {
    throw InputError(worded("{}: {}", file.name(), error.message()));
  }
}

}  // namespace

GamePtr board_game(Position position) { return std::make_shared<BoardGame>(std::move(position)); }

GamePtr game_of(Boards boards, const Budget& budget) {
  if (auto* position = std::get_if<Position>(&boards)) return board_game(std::move(*position));
  auto& parts = std::get<std::vector<Solid>>(boards);
  if (parts.size() == 1) return solid_game(std::move(parts.front()), budget);
  return std::make_shared<SumGame>(std::move(parts));
}

GamePtr typed_game(std::string_view text, Notation notation, const Budget& budget) {
  GamePtr game = game_of(parse_boards(text, notation, budget), budget);
  if (game->board() != nullptr) budget.hold("the position", bytes_of_rows(game->board()->rows()));
  return game;
}

Notation read_notation(const Arguments& arguments) {
  return {.bottom_up = arguments.has("bottom-up"), .columns = arguments.has("columns")};
}

GamePtr read_boards(Request& request) {
  if (request.arguments.has("grid")) return read_drawn_board(request);
  const std::string text = request.arguments.text("position", "");
  GamePtr game = typed_game(text, read_notation(request.arguments), request.budget);
  if (const auto hint = reading_hint(text); hint && !request.arguments.has("columns")) request.note(*hint);
  return game;
}

GamePtr read_typed_game(Request& request) { return after_bites(read_boards(request), request); }

GamePtr read_finite_board(Request& request) { return as_finite_board(read_typed_game(request), request); }

GamePtr as_finite_board(GamePtr game, const Request& request) {
  if (game->board() != nullptr) return game;
  throw InputError(
      worded("{} takes one finite board of rows and columns, and {} is none; '{chomp analyze}' gives its "
             "outcome and its winning bites",
             request.arguments.command().name, quote(game->name())));
}

GameSource position_source() {
  return {.parameter = position_parameter(), .read = [](Request& request, const VisitGame& visit) {
            visit({.content = read_boards(request)}, true);
          }};
}

GameSource heights_source() {
  return {.parameter = game_file_parameter("heights", "A part-eaten box, as rows of heights"),
          .read = [](Request& request, const VisitGame& visit) {
            visit({.content = read_solid(request)}, true);
          }};
}

}  // namespace chomp
