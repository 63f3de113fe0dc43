#include <fmt/format.h>

#include <algorithm>

#include "chomp/cells.hpp"
#include "chomp/error.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "json.hpp"
#include "known_option.hpp"
#include "write/box_json.hpp"

namespace chomp::app {
namespace {

void print_delimited(const BoxLengths& result, const Options& options) {
  print_row({"rows", "cols", "length", "known"}, options.format);
  for (const auto& [box, length] : result.boards) {
    print_row(
        {std::to_string(box.rows), std::to_string(box.cols), std::to_string(length), known_name(options)},
        options.format);
  }
}

void print_examples(const BoxLengths::Group& group) {
  std::string words;
  for (const Position& example : group.examples) words += position_text(example) + "  ";
  if (group.positions > group.examples.size()) words += "...";
  print_wrapped(words);
}

/// A wide box is turned, so that its table fits a terminal.
void print_rectangles(const BoxLengths& result, Box box) {
  constexpr std::int64_t kWidestTable = 20;
  const bool turned = box.cols > std::max(kWidestTable, box.rows);
  const std::int64_t down = turned ? box.cols : box.rows;
  const std::int64_t across = turned ? box.rows : box.cols;
  const std::size_t width =
      1 + fmt::formatted_size("{}", std::max({std::int64_t{result.longest.length}, down, across}));
  print_out("\nThe length of each rectangle ({} down, {} across):\n{:{}} |", turned ? "columns" : "rows",
            turned ? "rows" : "columns", "", width);
  for (std::int64_t x = 1; x <= across; ++x) print_out("{:>{}}", x, width);
  print_out("\n{:-<{}}+{:-<{}}\n", "", width + 1, "", width * static_cast<std::size_t>(across));
  for (std::int64_t y = 0; y < down; ++y) {
    print_out("{:>{}} |", y + 1, width);
    for (std::int64_t x = 0; x < across; ++x) {
      const std::int64_t index = turned ? (x * box.cols) + y : (y * box.cols) + x;
      print_out("{:>{}}", result.boards[static_cast<std::size_t>(index)].length, width);
    }
    write_out("\n");
  }
}

void print_longest(const BoxLengths::Group& longest, const Options& options) {
  print_out("{}\n", known_sentence(options));
  print_out("\nThe longest games ({}, {} in all):\n", length_text(longest.length),
            count_text(longest.positions));
  print_examples(longest);
}

void print_short_losses(std::span<const BoxLengths::Group> losses) {
  if (!losses.empty()) write_out("\nShort losses to memorise, up to transposition:\n");
  for (const BoxLengths::Group& group : losses) {
    print_out("{} ({}):\n", length_text(group.length), group.positions);
    print_examples(group);
  }
}

void print_text(const BoxLengths& result, Box box, const Options& options) {
  const Totals totals = totals_of(result.histogram);
  print_box_counts(box, totals.positions, totals.p_positions);
  print_longest(result.longest, options);
  print_rectangles(result, box);

  write_out("\nThe best boards: for each longer side, the rectangle with the longest game:\n");
  std::string words;
  for (const auto& [board, length] : result.best_boards)
    words += fmt::format("{}x{}:{}  ", board.rows, board.cols, length);
  print_wrapped(words);
  print_short_losses(result.short_losses);
}

void print_by_cells(const CellLengths& result, const Options& options) {
  const auto for_each_count = [&](auto visit) {
    int cells = 0;
    for (const auto& [length, example] : result.longest_by_cells) visit(++cells, length, example);
  };
  if (is_json(options.format)) {
    print_record(lengths_json(result, options), options.format);
  } else if (is_delimited(options.format)) {
    print_row({"cells", "length", "position", "known"}, options.format);
    for_each_count([&](int cells, int length, const Position& example) {
      print_row({std::to_string(cells), std::to_string(length),
                 fmt::format("{}", fmt::join(example.row_lengths(), " ")), known_name(options)},
                options.format);
    });
  } else if (options.format == Format::kOeis) {
    print_out("# The longest game of Chomp on n cells. {}\n", known_sentence(options));
    for_each_count(
        [](int cells, int length, const Position& /*example*/) { print_out("{} {}\n", cells, length); });
  } else {
    const Totals totals = totals_of(result.histogram);
    print_cell_counts(static_cast<int>(result.longest_by_cells.size()), totals.positions, totals.p_positions);
    print_longest(result.longest, options);
    write_out("\nThe longest game for each number of cells:\ncells  length  first such position\n");
    for_each_count([](int cells, int length, const Position& example) {
      print_out("{:>5}  {:>6}  {}\n", cells, length, position_text(example));
    });
    print_short_losses(result.short_losses);
  }
}

void run_by_cells(int cells, const Options& options) {
  const Known known = load_known(options);
  if (options.dry_run) {
    print_estimate(estimate_lengths_by_cells(cells, options.limits), options.format);
  } else {
    print_by_cells(solve_lengths_by_cells(cells, known, options.limits), options);
  }
}

}  // namespace

ExitStatus run_lengths(const Options& options) {
  if (options.cells) {
    run_by_cells(*options.cells, options);
    return kDone;
  }
  if (options.format == Format::kOeis)
    throw InputError("--format oeis writes a sequence, which 'lengths' has with --cells alone");
  const Box box = parse_box(options.subject.value_or(""));
  const Known known = load_known(options);
  if (options.table)
    note(options, "a table has no lengths of N-positions to count, so the box is solved afresh");
  if (options.dry_run) {
    print_estimate(estimate_lengths(box, options.limits), options.format);
    return kDone;
  }
  const BoxLengths result = solve_lengths(box, known, options.limits);
  if (is_json(options.format)) {
    print_record(lengths_json(result, options), options.format);
  } else if (is_delimited(options.format)) {
    print_delimited(result, options);
  } else {
    print_text(result, box, options);
  }
  return kDone;
}

}  // namespace chomp::app
