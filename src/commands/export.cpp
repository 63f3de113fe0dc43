#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "commands/all.hpp"
#include "commands/questions.hpp"
#include "commands/samples.hpp"
#include "planner/costs.hpp"
#include "questions/sets/set_question.hpp"
#include "rules/counting.hpp"
#include "runtime/quantities.hpp"
#include "store/table/folder.hpp"
#include "write/data_set.hpp"

namespace chomp {
namespace {

Plan plan_of_writing(const Request& request, const BoxRequest& box, double positions, bool is_npz) {
  const auto rows = static_cast<double>(box.box.rows);
  const double bites = request.arguments.has("no-moves") ? 0 : rows * static_cast<double>(box.box.cols);
  // The split of what a bite leaves takes a step for each row and column past the bite.
  const double per_bite =
      cost::data_set::kNumber + (cost::data_set::kLine * (rows + static_cast<double>(box.box.cols)));
  Plan plan = extra_work("writing", positions * ((rows * cost::data_set::kNumber) + (bites * per_bite)));
  plan.estimate.disk_bytes = positions * (is_npz ? rows + (0.7 * bites) : 20 + (3 * rows) + (2 * bites));
  plan.estimate.refusal = request.budget.refusal("the data set", plan.estimate);
  return plan;
}

void require_disk(double bytes, const OutputFile& file) {
  if (file.unfinished_path().empty()) return;
  const auto free =
      static_cast<double>(free_disk_bytes(std::filesystem::absolute(file.unfinished_path()).parent_path()));
  if (bytes <= free) return;
  throw LimitError(
      worded("{} would take about {}, and its disk has {} free; {--sample N} writes fewer positions",
             file.name(), describe_bytes(bytes), describe_bytes(free)));
}

void note_contents(Request& request, const DataSet& data) {
  request.out.flush();
  std::vector<std::string> splits;
  splits.reserve(kSplitNames.size());
  for (const std::string_view name : kSplitNames)
    splits.push_back(fmt::format("{} {}", name, count_text(data.tally.by_split.at(splits.size()))));
  request.note(fmt::format("wrote {} positions, {} of them P: {}", count_text(data.size()),
                           count_text(data.tally.losses), fmt::join(splits, "; ")));
  if (data.sample) note_if_short(request, *data.sample, data.size());
}

void run_export(Request& request) {
  const Arguments& arguments = request.arguments;
  const Format& format = data_format(request);
  const bool is_npz = format.name == "npz";
  const bool with_moves = !arguments.has("no-moves");
  const std::optional<SampleRequest> sample = read_sample(arguments, SampleBy::kUniform);
  BoxRequest box{.box = checked_box(parse_box(arguments.text("box", ""))),
                 .known = read_known(request),
                 .outcome_only = arguments.has("outcome-only")};
  const std::optional<int> longest_side = arguments.count("hold-out-above", 1);
  const Position shape = Position::rectangle(box.box);
  const double all = count_positions_below(shape);
  const double positions = sample ? std::min(all, static_cast<double>(sample->count)) : all;
  box.lengths_wanted = (positions * (with_moves ? static_cast<double>(shape.cells()) : 1)) +
                       (sample && sample->by == SampleBy::kLength ? 2 * all : 0);
  Budget for_solves = request.budget;
  const auto grundy = plan_measures(
      request.solver, {.set = {.sides = sides_of(box.box)}, .shows_grundy = arguments.has("grundy")},
      for_solves);
  const Planned<SolvedBox> solve = SolvedBox::plan(request.solver, box, for_solves);
  const Plans plans = grundy.plans + solve.plans +
                      (sample ? plan_sample(box.box, *sample, false, request.budget) : Plans()) +
                      Plans{plan_of_writing(request, box, positions, is_npz)};
  if (request.is_dry_run()) {
    request.reply_with_plans(plans, true);
    return;
  }
  require_all(plans, "the data set", request.budget);

  const Estimate estimate = total_of(plans);
  OutputFile* const file = request.files.output("output");
  if (is_npz && (file == nullptr || file->unfinished_path().empty()))
    throw InputError(worded("an .npz is written to a plain file: give {--output FILE}"));
  if (file != nullptr) require_disk(estimate.disk_bytes, *file);
  const SharedLookUps grundy_values = grundy.run().grundy;
  SolvedBox solved = solve.run();
  request.budget.hold("the solve", estimate.memory_bytes);
  DataSet data{.solved = solved,
               .sample = sample,
               .longest_side = longest_side,
               .with_moves = with_moves,
               .known = known_name(request.style),
               .budget = request.budget,
               .grundy_at = grundy_values ? grundy_values->at_rank : nullptr};
  if (sample) data.ranks = sample_ranks(solved, *sample, request.budget);
  request.write_to(
      file, [&](Output& out) { is_npz ? write_npz(data, *file) : write_data_rows(data, format, out); });
  note_contents(request, data);
}

}  // namespace

Command export_command() {
  const Parameters own{
      required(box_parameter()),
      output_parameter(),
      {.name = "sample", .value = "N", .help = "So many positions (default: all)"},
      {.name = "by",
       .value = "HOW",
       .help = "What the sample is spread over (default: uniform)",
       .choices = {kSampleNames.begin(), kSampleNames.end()},
       .needs = "sample"},
      {.name = "seed", .value = "N", .help = "Picks the sample (default: 1)", .needs = "sample"},
      {.name = "hold-out-above",
       .value = "N",
       .help = "Put positions with more rows or columns in the split 'larger'"},
      known_parameter(),
      outcome_only_parameter(),
      {.name = "no-moves", .help = "Leave out the bites"},
      {.name = "grundy", .help = "Add the Grundy value of each position"}};
  return {.name = "export",
          .summary = "Write a data set for machine learning",
          .examples = {"chomp export 8x8 -o all.npz",
                       "chomp export 13x13 --sample 10000 --by length --seed 7 -o sample.csv",
                       "chomp export 12x12 --sample 5000 --by games --hold-out-above 9 -o games.npz"},
          .parameters = own + own_format_parameter({"csv", "tsv", "npz"}) + solving_parameters(),
          .run = run_export};
}

}  // namespace chomp
