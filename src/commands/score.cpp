#include <fmt/format.h>

#include <cstdint>
#include <map>
#include <tuple>

#include "commands/all.hpp"
#include "commands/questions.hpp"
#include "read/files/choices.hpp"
#include "write/teaching/grades.hpp"

namespace chomp {
namespace {

using Policy = std::map<Position, std::optional<Bite>>;

ChoiceStyle choice_style(const Request& request) {
  const auto box = request.arguments.text("box");
  return {.bites = request.style.bite_style, .box = box ? std::optional(parse_box(*box)) : std::nullopt};
}

/// For a first reading, whose faults the second one tells.
void skim(Request& request, const InputFile& file, const std::function<void(const Choice&)>& visit) {
  for_each_choice(file, choice_style(request), request.budget, ignore_note, [&](Record<Choice> record) {
    std::ignore = std::move(record).then([&](const Choice& choice) {
      visit(choice);
      return true;
    });
  });
}

/// The dearest of the solves that the positions would need by themselves.
Plans plan_score(Request& request, const InputFile& file, const Wanted& wanted) {
  Plans dearest;
  skim(request, file, [&](const Choice& choice) {
    keep_dearer(dearest, plan_analysis(request.solver, choice.position, wanted, request.budget));
  });
  return dearest;
}

/// The file is the policy, so it may have one bite for each position.
Policy read_policy(Request& request, const InputFile& file) {
  Policy policy;
  for_each_choice(file, choice_style(request), request.budget, request.notes(), [&](Record<Choice> record) {
    auto added = std::move(record).then([&](const Choice& choice) {
      const auto [entry, is_new] = policy.emplace(choice.position, choice.bite);
      if (is_new) request.budget.hold("the policy", 128 + (8 * static_cast<double>(choice.position.rows())));
      if (entry->second != choice.bite)
        throw InputError("an earlier record has another bite for this position");
      return true;
    });
    if (!added.content) added.error = worded("{}, line {}: {}", file.name(), added.line, added.error);
    std::ignore = std::move(added).value();
  });
  return policy;
}

void walk_every_defence(Request& request, const InputFile& file) {
  if (request.format().face == Format::Face::kRows)
    throw InputError(worded("{--every-defence} is written as text or JSON"));
  DefenceWalk walk(parse_position(request.arguments.text("every-defence", ""), {}, request.budget));
  const Policy policy = read_policy(request, file);
  for (auto asked = walk.questions(); !asked.empty(); asked = walk.questions()) {
    std::vector<std::optional<Bite>> bites;
    for (const Rows& rows : asked) {
      const auto choice = policy.find(to_position(rows));
      bites.push_back(choice == policy.end() ? std::nullopt : choice->second);
    }
    walk.answer(bites, request.budget);
  }
  request.reply(defences_reply(walk.verdict(), request.style.bite_style));
}

void run_score(Request& request) {
  constexpr int kMostListed = 10'000;
  const InputFile file = request.input("input");
  if (request.arguments.has("every-defence")) {
    walk_every_defence(request, file);
    return;
  }
  const Wanted wanted = read_wanted(request, false);
  if (request.is_dry_run()) {
    request.reply_with_plans(plan_score(request, file, wanted));
    return;
  }
  Grader grader(request.solver, wanted,
                static_cast<std::size_t>(request.arguments.count("worst", 0, kMostListed).value_or(10)));
  Budget& budget = request.budget;
  if (file.is_plain() && !budget.table())
    skim(request, file, [&](const Choice& choice) { grader.expect(choice.position, budget); });
  const bool lists_each = request.arguments.has("each");
  Series each(request.format(), reward_columns(), request.out);
  std::uint64_t records = 0;
  std::uint64_t skipped = 0;
  std::uint64_t past_limit = 0;
  for_each_choice(file, choice_style(request), budget, request.notes(), [&](Record<Choice> record) {
    ++records;
    Reward reward;
    const auto graded = std::move(record).then([&](const Choice& choice) {
      reward = {.id = choice.id, .bite = choice.bite};
      return grader.add(choice.position, choice.bite, choice.game, budget) ? 1 : 0;
    });
    reward.reward = graded.content;
    if (lists_each) each.add(reward_reply(reward, request.style.bite_style));
    if (graded.content) return;
    // An array may have all its records on one line.
    request.report(status_of(graded),
                   worded("{}, record {}, line {}: {}", file.name(), records, graded.line, graded.error));
    ++skipped;
    if (graded.past_limit) ++past_limit;
  });
  const Grades grades = grader.grades();
  if (lists_each && records > 0) {
    each.finish();
    return;
  }
  if (grades.choices == 0 && (skipped == 0 || past_limit < skipped))
    throw InputError(fmt::format("{} has nothing to grade; {}", file.name(), kChoiceForm));
  request.reply(grades_reply(grades, skipped, request.style));
}

}  // namespace

Command score_command() {
  const Parameters own{{.name = "input",
                        .value = "FILE",
                        .help = "JSON Lines with position, and bite or answer (default: standard input)",
                        .form = Parameter::Form::kWord,
                        .is_local = true},
                       {.name = "box",
                        .value = "BOX",
                        .help = "A bite may be one number, an environment's action in this box"},
                       {.name = "each",
                        .help = "Give each record's reward, in place of the totals",
                        .excludes = {"worst", "every-defence"}},
                       {.name = "worst", .value = "N", .help = "Mistakes to list (default: 10)"},
                       {.name = "every-defence",
                        .value = "POSITION",
                        .help = "Play the file's bites from here against every defence",
                        .excludes = {"worst", "known", "outcome-only", "dry-run"}},
                       known_parameter(),
                       outcome_only_parameter()};
  return {.name = "score",
          .summary = "Grade a policy's bites against perfect play",
          .examples = {R"(chomp score <<< '{"position":[4,4,4],"bite":[2,2],"game":1}')",
                       R"(chomp score --each <<< '{"id":7,"position":"3x5","answer":"So \\boxed{3,4}."}')"},
          .parameters = own + bite_style_parameters() + format_parameter() + solving_parameters(),
          .run = run_score,
          .is_local = true};
}

}  // namespace chomp
