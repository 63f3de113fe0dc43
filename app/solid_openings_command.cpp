#include <fmt/format.h>

#include "chomp/error.hpp"
#include "console.hpp"
#include "game_commands.hpp"
#include "game_output.hpp"
#include "read/game_notation.hpp"
#include "read/text.hpp"
#include "solver/solid_solves.hpp"

namespace chomp::app {
namespace {

void print_solid_openings(const SolidOpenings& result, const Solid& box, const Options& options) {
  const GameView view = view_of_boards({&box, 1}, options);
  if (is_json(options.format)) {
    Json boards = Json::array();
    for (const auto& [sides, openings] : result.boards) {
      Json list = Json::array();
      for (const Cell& cell : openings) list.push_back(view.move_json(cell));
      boards.push_back({{"sides", sides}, {"openings", list}});
    }
    print_record({{"positions", result.positions}, {"p_positions", result.p_positions}, {"boards", boards}},
                 options.format);
    return;
  }
  const bool is_text = options.format == Format::kText;
  const auto print_cells = [&](const std::string& board, const std::string& openings) {
    if (is_text) {
      print_out("{:<{}}  {}\n", board, view.name.size(), openings.empty() ? "none" : openings);
    } else {
      print_row({board, openings}, options.format);
    }
  };
  if (is_text) {
    print_out("The {} box: {} positions, {} of them lost for the player to move (P).\n\n", view.name,
              count_text(result.positions), count_text(result.p_positions));
  }
  print_cells(is_text ? "board" : "sides", is_text ? "winning openings" : "openings");
  for (const auto& [sides, openings] : result.boards) {
    std::string words;
    for (const Cell& cell : openings)
      words.append(trimmed(view.move_text(cell), is_text ? "" : "()")).push_back(' ');
    print_cells(solid_name(Solid(sides)), std::string(trimmed(words)));
  }
}

}  // namespace

ExitStatus run_solid_openings(const Options& options) {
  const std::vector<Solid> parts = parse_game(options.subject.value_or(""), {});
  const Solid& box = parts.front();
  if (parts.size() > 1 || !box.is_finite())
    throw InputError("'openings' takes one finite box; 'chomp analyze' takes sums and infinite boards");
  if (options.checkpoint || options.periods)
    throw InputError("--checkpoint and --periods are for a box of two sides, whose shorter one is 3");
  const Budget budget(options.limits);
  if (options.dry_run) {
    print_estimate(estimate_solid_openings(box.sides(), budget), options.format);
  } else {
    SolidOpenings result = solve_solid_openings(box.sides(), budget);
    std::erase_if(result.boards,
                  [&](const auto& board) { return board.openings.size() < options.min_openings; });
    print_solid_openings(result, box, options);
  }
  return kDone;
}

}  // namespace chomp::app
