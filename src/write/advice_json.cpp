#include "write/advice_json.hpp"

#include <fmt/format.h>

namespace chomp {

Json explanation_json(const Position& position, const Explanation& explanation) {
  const Analysis& analysis = explanation.analysis;
  Json reply{{"position", position.row_lengths()},
             {"outcome", analysis.outcome ? Json(letter(*analysis.outcome)) : Json()},
             {"winning_moves", analysis.winning_moves ? bites_json(*analysis.winning_moves, {}) : Json()},
             {"winning_moves_complete", analysis.winning_moves_complete},
             {"reason", analysis.outcome ? Json(explanation.reason) : Json()}};
  Json unknown = Json::object();
  for (const char* key : {"outcome", "winning_moves", "winning_moves_complete"}) {
    if (analysis.unknown.contains(key)) unknown[key] = analysis.unknown.at(key);
  }
  if (const auto& loss = explanation.loss) {
    Json about{{"position", loss->position.row_lengths()},
               {"family", or_null(loss->family)},
               {"rules", nullptr},
               {"replies", nullptr}};
    if (loss->rules) {
      Json& rules = about["rules"] = Json::array();
      for (const auto& [returns_to, cases] : *loss->rules)
        rules.push_back({{"returns_to", returns_to}, {"cases", cases}});
    }
    if (loss->replies) {
      Json& replies = about["replies"] = Json::array();
      for (const auto& [bite, answer, reason] : *loss->replies)
        replies.push_back(
            {{"bite", bite_json(bite, {})}, {"reply", bite_json(answer, {})}, {"reason", reason}});
    }
    if (explanation.bite) {
      about["unknown"] = loss->unknown;
      reply["bite"] = bite_json(*explanation.bite, {});
      reply["leaves"] = std::move(about);
    } else {
      reply.update(about);
      unknown.update(Json(loss->unknown));
    }
  }
  reply["unknown"] = std::move(unknown);
  return reply;
}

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
  return fmt::format("{} for b ≥ {}, where a-b runs through {} offsets", general_form(family),
                     family.pattern.start(), family.pattern.offsets.size());
}

Json family_json(const FamilyResult& result) {
  const Family& family = result.family;
  const Pattern& pattern = family.pattern;
  const bool repeats = !pattern.offsets.empty();
  Json reply{{family.arms == Arms::kTwoRows ? "below" : "core", family.fixed},
             {"period", result.has_pattern ? Json(pattern.offsets.size()) : Json()},
             {"start", repeats ? Json(pattern.start()) : Json()},
             {"offsets", result.has_pattern ? Json(pattern.offsets) : Json()},
             {"sporadic", Json::array()},
             {"proved", result.proof != nullptr},
             {"observed_to", result.proof ? Json() : Json(result.observed_to)},
             {"formula", repeats ? Json(formula_text(family)) : Json()},
             {"unknown", Json::object()}};
  for (const Member& member : sporadic_members(family)) reply["sporadic"].push_back({member.a, member.b});
  if (!result.proof)
    reply["unknown"]["proved"] = fmt::format("observed to {}: {}", result.observed_to, result.why_not_proved);
  if (!result.has_pattern) {
    for (const char* key : {"period", "start", "offsets", "formula"})
      reply["unknown"][key] = "no pattern is seen so far";
  }
  return reply;
}

}  // namespace chomp
