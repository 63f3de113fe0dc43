#include "chomp/error.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "game_commands.hpp"
#include "periods_output.hpp"
#include "read/game_notation.hpp"
#include "rules/geometry.hpp"
#include "solver/thin_openings.hpp"
#include "write/box_json.hpp"
#include "writing.hpp"

namespace chomp::app {
namespace {

void print_delimited(const BoxOpenings& result, const Options& options) {
  print_row({"rows", "cols", "openings"}, options.format);
  for (const auto& [box, openings] : result.boards) {
    print_row({std::to_string(box.rows), std::to_string(box.cols), bites_cell(openings, options.bite_style)},
              options.format);
  }
}

void print_text(const BoxOpenings& result, Box whole, const Options& options) {
  print_box_counts(whole, result.positions, result.p_positions);
  write_out("\n");
  if (result.boards.empty()) {
    print_out("No board has {} or more winning openings.\n", options.min_openings);
    return;
  }
  const std::size_t width = std::max<std::size_t>(fmt::formatted_size("{}x{}", whole.rows, whole.cols), 5);
  print_out("{:<{}}  winning openings ({})\n", "board", width,
            options.bite_style.column_first ? "column,row" : "row,column");
  for (const auto& [box, openings] : result.boards) {
    print_out("{:<{}}  {}\n", fmt::format("{}x{}", box.rows, box.cols), width,
              openings.empty() ? "none" : bites_text(openings, options.bite_style));
  }
}

void print_openings(BoxOpenings result, Box box, const Options& options) {
  std::erase_if(result.boards,
                [&](const auto& board) { return board.openings.size() < options.min_openings; });
  if (is_json(options.format)) {
    write_openings_json(result, options.bite_style, write_out);
    write_out("\n");
  } else if (is_delimited(options.format)) {
    print_delimited(result, options);
  } else {
    print_text(result, box, options);
  }
}

void run_three_rows(Box box, const Options& options) {
  if (lying_flat(box).rows != 3) {
    throw InputError(fmt::format("{} is for a box whose shorter side is 3, and this one is {}x{}{}",
                                 options.periods ? "--periods" : "--checkpoint", box.rows, box.cols,
                                 options.periods ? "" : "; 'chomp table build' resumes any box"));
  }
  if (options.checkpoint == "") throw InputError("--checkpoint needs the name of a file");
  const Budget budget(options.limits);
  const Checkpoint checkpoint = options.checkpoint;
  if (options.dry_run) {
    print_estimate(estimate_three_row_box(box, budget, checkpoint), options.format);
    return;
  }
  const ThreeRows solved = solve_three_row_box(box, budget, checkpoint);
  if (options.periods) {
    print_periods(solved.state(), static_cast<int>(lying_flat(box).cols), options.format);
  } else {
    print_openings(three_row_openings(box, solved, budget), box, options);
  }
}

}  // namespace

ExitStatus run_openings(const Options& options) {
  if (is_other_game(options.subject.value_or(""))) return run_solid_openings(options);
  const Box box = parse_box(options.subject.value_or(""));
  if (options.checkpoint || options.periods) {
    run_three_rows(box, options);
  } else if (options.dry_run) {
    print_estimate(estimate_openings(box, options.limits), options.format);
  } else {
    print_openings(solve_openings(box, options.limits), box, options);
  }
  return kDone;
}

}  // namespace chomp::app
