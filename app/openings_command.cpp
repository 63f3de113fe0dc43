#include "commands.hpp"
#include "console.hpp"
#include "json.hpp"

namespace chomp::app {
namespace {

void print_json(const BoxOpenings& result, const Options& options) {
  print_out(R"({{"positions":{},"p_positions":{},"boards":[)", result.positions, result.p_positions);
  std::string_view separator;
  for (const auto& [box, openings] : result.boards) {
    print_out("{}{}", separator,
              dump({{"rows", box.rows},
                    {"cols", box.cols},
                    {"openings", bites_json(openings, options.bite_style)}}));
    separator = ",";
  }
  write_out("]}\n");
}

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

}  // namespace

ExitStatus run_openings(const Options& options) {
  const Box box = parse_box(options.subject.value_or(""));
  if (options.dry_run) {
    print_estimate(estimate_openings(box, options.limits), options.format);
    return kDone;
  }
  BoxOpenings result = solve_openings(box, options.limits);
  std::erase_if(result.boards,
                [&](const auto& board) { return board.openings.size() < options.min_openings; });
  if (is_json(options.format)) {
    print_json(result, options);
  } else if (is_delimited(options.format)) {
    print_delimited(result, options);
  } else {
    print_text(result, box, options);
  }
  return kDone;
}

}  // namespace chomp::app
