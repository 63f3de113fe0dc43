#include "family_output.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "advice_output.hpp"
#include "chomp/error.hpp"
#include "console.hpp"
#include "read/text.hpp"
#include "teach/explainer.hpp"

namespace chomp::app {
namespace {

constexpr std::size_t kMostExceptionalReplies = 1000;

void print_text(const FamilyResult& result) {
  const Family& family = result.family;
  const Pattern& pattern = family.pattern;
  print_out("The P-positions of the form {}:\n\n", general_form(family));
  for (const std::string& formula : formulas(family)) print_out("  {} for a ≥ 0\n", formula);
  if (formulas(family).empty() && !pattern.offsets.empty()) {
    print_wrapped(formula_text(family) + ", over and over:");
    print_wrapped(fmt::format("{}", fmt::join(pattern.offsets, " ")));
  }
  std::string words;
  for (const Member& member : sporadic_members(family)) words += position_text(member.position()) + "  ";
  if (!pattern.offsets.empty())
    write_out(words.empty() ? "\nwith no exceptions.\n" : "\nand before those:\n\n");
  print_wrapped(words.empty() && pattern.offsets.empty() ? "none" : words);
  write_out("\n");
  if (!result.proof) {
    print_paragraph(fmt::format("Observed to b = {}{}, and not proved: {}.", result.observed_to,
                                result.has_pattern ? "" : ", with no pattern so far", result.why_not_proved));
  } else if (pattern.offsets.empty()) {
    write_out("Proved: the family is finite, and there are no others.\n");
  } else {
    print_out("Proved: the period is {} from b = {} on, and there are no others.\n", pattern.offsets.size(),
              pattern.start());
  }
}

Json rule_json(const Strategy& strategy, const Rule& rule) {
  Json json{{"text", rule_text(rule, strategy.family().arms, false)},
            {"returns_to", target_name(strategy, rule.reply, false)}};
  if (rule.kind == Rule::Kind::kBites) {
    json["bites"] = bites_json(rule.bites, {});
  } else {
    json["arm"] = rule.in_a ? "a" : "b";
    json[rule.kind == Rule::Kind::kTakes ? "takes" : "leaves_at_least"] = rule.number;
  }
  json["modulus"] = rule.when.modulus;
  json["remainders"] = rule.when.values;
  const Reply& reply = rule.reply;
  json["reply"] = reply.form == Reply::Form::kBite
                      ? Json{{"bite", bite_json(reply.bite, {})}}
                      : Json{{"cut", reply.form == Reply::Form::kCutA ? "a" : "b"}, {"offset", reply.offset}};
  return json;
}

Json strategy_json(const Strategy& strategy, const Strategy::Exceptions& exceptions) {
  Json json{{"from", exceptions.from_b}, {"rules", Json::array()}, {"exceptions", Json::array()}};
  for (const Rule& rule : strategy.rules()) json["rules"].push_back(rule_json(strategy, rule));
  for (const auto& [member, replies] : exceptions.members) {
    for (const auto& [bite, reply] : replies)
      json["exceptions"].push_back(
          {{"member", {member.a, member.b}}, {"bite", bite_json(bite, {})}, {"reply", bite_json(reply, {})}});
  }
  return json;
}

void print_strategy(const Strategy& strategy, const Strategy::Exceptions& exceptions) {
  const std::span<const Rule> rules = strategy.rules();
  if (const std::string idea = classic_idea(strategy.family(), false); !idea.empty()) {
    write_out("\n");
    print_paragraph(idea);
  }
  if (!rules.empty()) {
    write_out("\nHow to answer every bite:\n");
    print_advice(advice_of(strategy, rules, false),
                 std::ranges::count(rules, Rule::Kind::kTakes, &Rule::kind) > 0);
  }
  if (!exceptions.members.empty())
    write_out(rules.empty() ? "\nHow to answer every bite, as bite→reply:\n"
                            : "\nShort members need these instead, as bite→reply:\n");
  for (const auto& [member, replies] : exceptions.members) {
    std::string words = position_text(member.position()) + ":";
    for (const auto& [bite, reply] : replies)
      words += fmt::format(" {}→{}", bite_name(bite), bite_name(reply));
    print_wrapped(words);
  }
  if (exceptions.from_b > strategy.family().pattern.first_b)
    print_out("\nThis serves every member from b = {} on. 'chomp explain' answers for a shorter one.\n",
              exceptions.from_b);
}

void print_delimited(const Json& reply, Format format) {
  Json row = Json::object();
  for (const auto& [key, value] : reply.items()) {
    if (key == "unknown") continue;
    std::vector<std::string> words;
    for (const Json& item : value.is_array() ? value : Json::array())
      words.emplace_back(trimmed(dump(item), "[]"));
    row[key] = value.is_array() ? Json(fmt::format("{}", fmt::join(words, " "))) : value;
  }
  print_record(row, format);
}

}  // namespace

void print_family(const FamilyResult& result, const Options& options) {
  if (is_delimited(options.format)) {
    if (options.family.strategy) throw InputError("--strategy is written as text or JSON");
    print_delimited(family_json(result), options.format);
    return;
  }
  Json reply = is_json(options.format) ? family_json(result) : Json();
  if (!is_json(options.format)) print_text(result);
  std::optional<std::string> why_no_strategy;
  try {
    if (options.family.strategy) {
      if (!result.proof) throw LimitError("only a proved family has a strategy");
      const Budget budget(options.limits);
      const Strategy strategy(result.proof, result.family.fixed, budget);
      const Strategy::Exceptions exceptions = strategy.exceptions(kMostExceptionalReplies, budget);
      if (is_json(options.format)) {
        reply["strategy"] = strategy_json(strategy, exceptions);
      } else {
        print_strategy(strategy, exceptions);
      }
    }
  } catch (const LimitError& limit) {
    reply["strategy"] = nullptr;
    reply["unknown"]["strategy"] = why_no_strategy.emplace(limit.what());
  }
  if (is_json(options.format)) print_record(reply, options.format);
  if (why_no_strategy) throw LimitError(*why_no_strategy);
}

}  // namespace chomp::app
