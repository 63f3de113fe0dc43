#include "write/teaching/family_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <span>
#include <vector>

#include "write/teaching/advice.hpp"

namespace chomp {
namespace {

/// Those before the repeating part.
std::vector<Member> sporadic_members(const Family& family) {
  std::vector<Member> members;
  for (int b = family.pattern.first_b; b < family.pattern.start(); ++b) {
    if (family.pattern.a_at(b) > 0) members.push_back(family.member(b));
  }
  return members;
}

std::string formula_text(const Family& family) {
  if (const auto all = formulas(family); !all.empty())
    return fmt::format("{} for a ≥ 0", fmt::join(all, ", "));
  return fmt::format("{} from a length of {} in {}, which {} exceeds by each of {} offsets in turn",
                     general_form(family), family.pattern.start(), arm_name(family.arms, false),
                     arm_name(family.arms, true), family.pattern.offsets.size());
}

void write_verdict(Output& out, const FamilyResult& result, const std::string& second_arm) {
  const Pattern& pattern = result.family.pattern;
  if (!result.is_proved()) {
    write_paragraph(out, fmt::format("Observed to {1} cells in {0}{2}, and not proved: {3}.", second_arm,
                                     result.observed_to, result.has_pattern ? "" : ", with no pattern so far",
                                     result.why_not_proved));
  } else if (pattern.offsets.empty()) {
    out.write("Proved: the family is finite, and there are no others.\n");
  } else {
    write_paragraph(out, fmt::format("Proved: the period is {} once {} is {} long, and there are no others.",
                                     pattern.offsets.size(), second_arm, pattern.start()));
  }
}

std::string formula_of_stacks(const Pattern& pattern) {
  return fmt::format("from y = {} on, x - y is {}{}", pattern.start(), fmt::join(pattern.offsets, " "),
                     pattern.offsets.size() > 1 ? " in turn" : "");
}

void write_stacks_text(Output& out, const FamilyResult& result, const TwoStacks& stacks) {
  const Pattern& pattern = result.family.pattern;
  write_paragraph(
      out, fmt::format("The P-positions of {}, with x cells in the stack at ({}) and y in that at ({}):",
                       solid_text(stacks.solid()), fmt::join(stacks.bases[0], ","),
                       fmt::join(stacks.bases[1], ",")));
  out.write("\n");
  if (!pattern.offsets.empty()) write_wrapped(out, formula_of_stacks(pattern));
  std::string words;
  for (const Member& member : sporadic_members(result.family))
    words += fmt::format("{},{}  ", member.a, member.b);
  if (!words.empty() || pattern.offsets.empty())
    write_wrapped(out, words.empty() ? "none" : "as x,y: " + words);
  out.write("\n");
  write_verdict(out, result, "the second stack");
  if (!result.stack_proof) return;
  const std::vector<Cell> wins = result.stack_proof->infinite_wins();
  write_paragraph(out, "With both stacks infinite, it is " +
                           (wins.empty() ? "P." : "N, and is won at " + bites_text(wins, {}) + "."));
}

void write_family_text(Output& out, const FamilyResult& result) {
  const Family& family = result.family;
  const Pattern& pattern = family.pattern;
  out.print("The P-positions of the form {}:\n\n", general_form(family));
  for (const std::string& formula : formulas(family)) out.print("  {} for a ≥ 0\n", formula);
  if (formulas(family).empty() && !pattern.offsets.empty()) {
    write_wrapped(out, formula_text(family) + ":");
    write_wrapped(out, fmt::format("{}", fmt::join(pattern.offsets, " ")));
  }
  std::string words;
  for (const Member& member : sporadic_members(family)) words += position_text(member.position()) + "  ";
  if (!pattern.offsets.empty())
    out.write(words.empty() ? "\nwith no exceptions.\n" : "\nand before those:\n\n");
  write_wrapped(out, words.empty() && pattern.offsets.empty() ? "none" : words);
  out.write("\n");
  write_verdict(out, result, std::string(arm_name(family.arms, false)));
}

void write_strategy_text(Output& out, const Strategy& strategy, const Strategy::Exceptions& exceptions) {
  const std::span<const Rule> rules = strategy.rules();
  if (const auto words = classic_words(strategy.family())) {
    out.write("\n");
    write_paragraph(out, fmt::format("Each member is {}. {}", words->name, words->idea));
  }
  if (!rules.empty()) {
    out.write("\nHow to answer every bite:\n");
    write_advice(out, advice_of(strategy, rules, false));
  }
  if (!exceptions.members.empty())
    out.write(rules.empty() ? "\nHow to answer every bite, as bite→reply:\n"
                            : "\nShort members need these instead, as bite→reply:\n");
  for (const auto& [member, replies] : exceptions.members) {
    std::string words = position_text(member.position()) + ":";
    for (const auto& [bite, reply] : replies)
      words += fmt::format(" {}→{}", bite_name(bite), bite_name(reply));
    write_wrapped(out, words);
  }
  if (exceptions.from_b <= strategy.family().pattern.first_b) return;
  out.write("\n");
  write_paragraph(out, fmt::format("This serves every member in which {} is at least {} long. 'chomp "
                                   "explain' answers for a shorter one.",
                                   arm_name(strategy.family().arms, false), exceptions.from_b));
}

void write_rule_fields(Tree& tree, const Strategy& strategy, const Rule& rule) {
  tree.field("text", rule_text(rule, strategy.family().arms, false))
      .field("returns_to", target_name(strategy, rule.reply, false));
  if (rule.kind == Rule::Kind::kBites) {
    tree.field("bites", rule.bites);
  } else {
    tree.field("arm", rule.in_a ? "a" : "b")
        .field(rule.kind == Rule::Kind::kTakes ? "takes" : "leaves_at_least", rule.number);
  }
  tree.field("modulus", rule.when.modulus).field("remainders", rule.when.values);
  tree.object("reply", [&] {
    using Form = ReplyRule::Form;
    if (rule.reply.form == Form::kBite) {
      tree.field("bite", rule.reply.bite);
    } else {
      tree.field("cut", rule.reply.form == Form::kCutA ? "a" : "b").field("offset", rule.reply.offset);
    }
  });
  if (rule.spared > 0) tree.field("takes_more_than", rule.spared);
}

void write_strategy_fields(Tree& tree, const Strategy& strategy, const Strategy::Exceptions& exceptions) {
  tree.field("from", exceptions.from_b).objects("rules", strategy.rules(), [&](const Rule& rule) {
    write_rule_fields(tree, strategy, rule);
  });
  tree.list("exceptions", exceptions.members, [&](const auto& exception) {
    const auto& [member, replies] = exception;
    const Cell arms{member.a, member.b};
    for (const auto& pair : replies)
      tree.object([&] { tree.field("member", arms).field("bite", pair.first).field("reply", pair.second); });
  });
}

/// The values of a family that a reply gives. Each is nothing where it does not apply, or is not known.
struct FamilyValues {
  explicit FamilyValues(const FamilyResult& result) {
    const Pattern& pattern = result.family.pattern;
    if (result.has_pattern) period = std::ssize(offsets.emplace(pattern.offsets));
    if (!pattern.offsets.empty()) {
      start = pattern.start();
      formula = result.stacks ? formula_of_stacks(pattern) : formula_text(result.family);
    }
    if (!result.is_proved()) observed_to = result.observed_to;
    for (const Member& member : sporadic_members(result.family)) sporadic.push_back({member.a, member.b});
  }

  std::optional<std::int64_t> period;
  std::optional<int> start;
  std::optional<std::vector<int>> offsets;
  std::vector<Cell> sporadic;
  std::optional<int> observed_to;
  std::optional<std::string> formula;
};

void write_family_fields(Tree& tree, const ShownFamily& shown) {
  const FamilyResult& result = shown.result;
  const FamilyValues values(result);
  if (result.stacks) {
    tree.field("stacks", [&] { write_solid(tree, result.stacks->solid()); });
  } else {
    tree.field(fixed_key(result.family), result.family.fixed);
  }
  tree.field("period", values.period)
      .field("start", values.start)
      .field("offsets", values.offsets)
      .field("sporadic", values.sporadic)
      .field("proved", result.is_proved())
      .field("observed_to", values.observed_to)
      .field("formula", values.formula);
  tree.object("unknown", [&] {
    if (!result.is_proved())
      tree.field("proved", worded("observed to {}: {}", result.observed_to, result.why_not_proved));
    for (const char* key : {"period", "start", "offsets", "formula"}) {
      if (!result.has_pattern) tree.field(key, "no pattern is seen so far");
    }
    if (shown.why_no_strategy) tree.field("strategy", shown.why_no_strategy);
  });
  if (result.stacks) {
    const auto& proof = result.stack_proof;
    tree.field("infinite", proof ? std::optional(proof->infinite_wins().empty() ? Outcome::kP : Outcome::kN)
                                 : std::nullopt);
  }
  if (shown.why_no_strategy) tree.field("strategy", std::nullopt);
  if (!shown.strategy) return;
  tree.object("strategy", [&] { write_strategy_fields(tree, *shown.strategy, shown.exceptions); });
}

void write_family_row(RowWriter& rows, const FamilyResult& result) {
  const FamilyValues values(result);
  rows.row({result.stacks ? solid_text(result.stacks->solid()) : spaced(result.family.fixed),
            number_cell(values.period), number_cell(values.start),
            spaced(values.offsets.value_or(std::vector<int>())),
            without_parentheses(bites_text(values.sporadic, {})), result.is_proved() ? "true" : "false",
            number_cell(values.observed_to), values.formula.value_or("")});
}

}  // namespace

Reply ShownFamily::reply() const {
  const auto write_text = [this](Output& out) {
    result.stacks ? write_stacks_text(out, result, *result.stacks) : write_family_text(out, result);
    if (strategy) write_strategy_text(out, *strategy, exceptions);
  };
  return {.text = write_text,
          .fields = [this](Tree& tree) { write_family_fields(tree, *this); },
          .columns = {result.stacks ? "stacks" : fixed_key(result.family), "period", "start", "offsets",
                      "sporadic", "proved", "observed_to", "formula"},
          .rows = [this](RowWriter& rows) { write_family_row(rows, result); }};
}

}  // namespace chomp
