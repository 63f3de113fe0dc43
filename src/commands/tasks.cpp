#include "write/teaching/tasks.hpp"

#include <fmt/format.h>

#include "commands/all.hpp"
#include "commands/samples.hpp"
#include "rules/counting.hpp"

namespace chomp {
namespace {

void run_tasks(Request& request) {
  const Arguments& arguments = request.arguments;
  const Format& format = data_format(request);
  const SampleRequest sample = read_sample(arguments, SampleBy::kLength).value_or(SampleRequest());
  const bool with_families = arguments.has("with-families");
  BoxRequest box{.box = checked_box(parse_box(arguments.text("box", "")))};
  const Position shape = Position::rectangle(box.box);
  box.lengths_wanted = sample.by == SampleBy::kLength
                           ? 2 * count_positions_below(shape)
                           : static_cast<double>(sample.count) * static_cast<double>(shape.cells());
  const Planned<SolvedBox> solve = SolvedBox::plan(request.solver, box, request.budget);
  const Plans plans = solve.plans + plan_sample(box.box, sample, true, request.budget);
  const auto run = [&] {
    require_all(plans, "the tasks", request.budget);
    return solve.run();
  };
  auto solved = request.solve(Planned<SolvedBox>{plans, run});
  if (!solved) return;
  const std::vector<std::uint64_t> ranks = draw_tasks(*solved, sample, with_families, request.budget);
  if (ranks.empty()) {
    throw InputError(worded("{}x{} has no such task; take a larger box{}", box.box.rows, box.box.cols,
                            with_families ? "" : worded(", or give {--with-families}")));
  }
  request.write_to(request.files.output("output"), [&](Output& out) {
    Series series(format, {}, out);
    for (const std::uint64_t rank : ranks) {
      request.budget.check();
      series.add(task_reply(task_at(*solved, rank)));
    }
    series.finish();
  });
  request.out.flush();
  note_if_short(request, sample, ranks.size());
}

}  // namespace

Command tasks_command() {
  const Parameters own{required(box_parameter()),
                       output_parameter(),
                       {.name = "sample", .value = "N", .help = "So many tasks", .is_required = true},
                       {.name = "by",
                        .value = "HOW",
                        .help = "What they are spread over (default: length)",
                        .choices = {"length", "uniform", "cells", "games"}},
                       {.name = "seed", .value = "N", .help = "Picks the tasks (default: 1)"},
                       {.name = "split",
                        .value = "NAME",
                        .help = "Only positions of this split (default: all)",
                        .choices = {kHashedSplitNames.begin(), kHashedSplitNames.end()}},
                       {.name = "with-families",
                        .help = "Keep the positions that are won by a bite to one of the three families"}};
  return {
      .name = "tasks",
      .summary = "Write questions for a language model, with their exact answers",
      .examples = {"chomp tasks 6x7 --sample 3", "chomp tasks 10x10 --sample 500 --split test -o test.jsonl"},
      .parameters = own + own_format_parameter({"jsonl", "json"}) + solving_parameters(),
      .run = run_tasks};
}

}  // namespace chomp
