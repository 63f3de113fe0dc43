#include "advice_output.hpp"

#include "console.hpp"
#include "input/text.hpp"

namespace chomp::app {

void print_advice(std::span<const Advice> advice, bool has_overruling) {
  for (const auto& [returns_to, cases] : advice) {
    if (cases.size() == 1 && is_digit(returns_to.front())) {
      print_hanging(fmt::format("To {}: {}", returns_to, cases.front()), 2);
      continue;
    }
    print_hanging(fmt::format("To {}:", returns_to), 2);
    for (const std::string& text : cases) print_hanging(text, 4);
  }
  if (has_overruling) write_out("A rule for a bite that takes just a few cells comes before any other.\n");
}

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

void print_explanation(const Explanation& explanation) {
  const std::string_view reason = explanation.reason;
  const std::size_t aside = std::min(reason.find('\n'), reason.size());
  print_paragraph(reason.substr(0, aside));
  if (const auto& loss = explanation.loss; !loss) {
    write_out("\n");
    print_paragraph(
        fmt::format("The winning bite is unknown: {}.", explanation.analysis.unknown.at("winning_moves")));
  } else if (!loss->rules) {
    print_paragraph(fmt::format("The replies are not worked out: {}.", loss->unknown.at("rules")));
  } else if (!loss->rules->empty()) {
    write_out(explanation.bite ? "\nThen answer every bite so:\n" : "\nThe winner answers every bite so:\n");
    print_advice(*loss->rules, loss->has_overruling);
  }
  if (aside < reason.size()) {
    write_out("\n");
    print_paragraph(reason.substr(aside + 1));
  }
}

}  // namespace chomp::app
