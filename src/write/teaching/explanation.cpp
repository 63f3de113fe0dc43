#include "write/teaching/explanation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "write/analysis.hpp"
#include "write/teaching/advice.hpp"

namespace chomp {
namespace {

std::string reason_of(const ShownExplanation& shown) {
  return shown.introduction + (shown.introduction.empty() ? "" : " ") + shown.verdict.sentence;
}

std::string_view heading_of_replies(const ShownExplanation& shown, const LossExplanation& loss) {
  if (!loss.replies && !shown.replies.empty()) return "For example:";
  return shown.explanation.bite ? "Then answer every bite so:" : "The winner answers every bite so:";
}

/// What stands before rules in words, which name shapes by their numbers.
std::string key_to_rules(const LossExplanation& loss) {
  return fmt::format(
      "{}A shape is written as the lengths of its rows, from the top, and the letter a stands for any number "
      "from 0 on.",
      loss.family ? fmt::format("It belongs to {}, which is proved to be lost at every size. ", *loss.family)
                  : "");
}

/// Empty if nothing is missing.
std::string gap_sentence(const ShownExplanation& shown) {
  const auto& [analysis, bite, loss] = shown.explanation;
  if (!loss) return fmt::format("The winning bite is unknown: {}.", analysis.unknown.at("winning_moves"));
  if (loss->rules || loss->replies || !shown.replies.empty()) return "";
  return fmt::format("The replies are not worked out: {}.", loss->unknown.at("replies"));
}

std::string replies_in_a_line(const ShownExplanation& shown, const LossExplanation& loss) {
  std::vector<std::string> pairs;
  for (const LossExplanation::Answer& answer :
       loss.replies.value_or(std::vector<LossExplanation::Answer>())) {
    pairs.push_back(shown.game->move_text(answer.bite, shown.style.bite_style) + "→" +
                    shown.game->move_text(answer.reply, shown.style.bite_style));
  }
  return fmt::format("{}", fmt::join(pairs, "  "));
}

void write_loss_fields(Tree& tree, const ShownExplanation& shown, const LossExplanation& loss) {
  tree.field("family", loss.family).objects("rules", loss.rules, [&](const Advice& advice) {
    tree.field("returns_to", advice.returns_to).field("cases", advice.cases).field("known", advice.is_known);
  });
  tree.objects("replies", loss.replies, [&](const LossExplanation::Answer& answer) {
    tree.field("bite", [&] { shown.game->write_move(tree, answer.bite, {}); })
        .field("reply", [&] { shown.game->write_move(tree, answer.reply, {}); })
        .field("reason", answer.reason);
  });
}

void write_explanation_fields(Tree& tree, const ShownExplanation& shown) {
  const Explanation& explanation = shown.explanation;
  const GameAnalysis& analysis = explanation.analysis;
  shown.game->write_fields(tree);
  tree.field("outcome", analysis.outcome)
      .list("winning_moves", analysis.winning_moves,
            [&](const GameMove& win) { shown.game->write_move(tree, win.cell, {}); })
      .field("winning_moves_complete", analysis.winning_moves_complete)
      .field("reason", analysis.outcome ? std::optional(reason_of(shown)) : std::nullopt);
  Reasons unknown;
  for (const char* key : {"outcome", "winning_moves", "winning_moves_complete"}) {
    if (analysis.unknown.contains(key)) unknown[key] = analysis.unknown.at(key);
  }
  if (const auto& loss = explanation.loss; loss && explanation.bite) {
    tree.field("bite", [&] { shown.game->write_move(tree, *explanation.bite, {}); }).object("leaves", [&] {
      shown.loss->write_fields(tree);
      write_loss_fields(tree, shown, *loss);
      tree.field("unknown", loss->unknown);
    });
  } else if (loss) {
    write_loss_fields(tree, shown, *loss);
    unknown.insert(loss->unknown.begin(), loss->unknown.end());
  }
  tree.field("unknown", unknown);
}

/// A row for each reply to a P-position, or for the winning bite of an N-position.
void write_explanation_rows(RowWriter& rows, const ShownExplanation& shown) {
  const Explanation& explanation = shown.explanation;
  const auto cell = [&](const Cell& move) { return without_parentheses(shown.game->move_text(move, {})); };
  if (explanation.analysis.outcome == Outcome::kN) {
    rows.row({"N", explanation.bite ? cell(*explanation.bite) : "", "", reason_of(shown)});
  } else if (explanation.loss && explanation.loss->replies) {
    for (const auto& [bite, reply, reason] : *explanation.loss->replies)
      rows.row({"P", cell(bite), cell(reply), reason});
  }
}

}  // namespace

void ShownExplanation::write_text(Output& out) const {
  constexpr std::size_t kMostRepliesDrawn = 24;
  if (!introduction.empty()) write_step(out, {.sentence = introduction});
  write_step(out, verdict);
  if (!game->sketch({}).grids.empty() && (explanation.bite || !replies.empty())) {
    out.write(game->has_bites() ? "\nA bite at * also takes every o.\n"
                                : "\nX is 1, and the numbers in brackets are taken.\n");
  }
  if (const std::string gap = gap_sentence(*this); !explanation.loss || !gap.empty()) {
    write_step(out, {.sentence = gap});
    return;
  }
  const LossExplanation& lost = *explanation.loss;
  if (lost.replies && lost.replies->empty()) return;
  const bool draws = !replies.empty() && (is_in_full || replies.size() <= kMostRepliesDrawn);
  if (!draws && lost.rules) write_step(out, {.sentence = key_to_rules(lost)});
  out.print("\n{}\n", heading_of_replies(*this, lost));
  if (draws) {
    for (const Step& step : replies) write_step(out, step);
    return;
  }
  if (!lost.rules) {
    write_wrapped(out, replies_in_a_line(*this, lost));
  } else {
    is_in_full ? write_advice(out, *lost.rules) : write_advice_in_brief(out, *lost.rules);
  }
  if (!replies.empty())
    out.write("\n'chomp explain' draws every reply with --all-moves, or with -o FILE.html.\n");
}

std::string ShownExplanation::html() const {
  std::string body =
      fmt::format("<h1>How to win</h1>\n<p>{}</p>\n<p>{}</p>\n{}",
                  introduction.empty() ? kRulesOfChomp : introduction, kKeyToSteps, step_html(verdict));
  const std::string gap = gap_sentence(*this);
  if (!explanation.loss || !gap.empty())
    return html_document(game->title(), body + step_html({.sentence = gap}));
  const LossExplanation& lost = *explanation.loss;
  if (!lost.replies || !lost.replies->empty())
    body += fmt::format("<h2>{}</h2>\n", heading_of_replies(*this, lost));
  for (const Step& step : replies) body += step_html(step);
  if (replies.empty() && !lost.rules) body += step_html({.sentence = replies_in_a_line(*this, lost)});
  if (replies.empty() && lost.rules && !lost.rules->empty()) {
    body += step_html({.sentence = key_to_rules(lost)});
    for (const Advice& advice : *lost.rules)
      body += fmt::format("<p><b>To {}:</b> {}.</p>\n", advice.returns_to, fmt::join(advice.cases, "; "));
  }
  return html_document(game->title(), body);
}

Reply ShownExplanation::reply() const {
  const auto text = [this](Output& out) {
    if (!explanation.analysis.outcome) return;
    ShownAnalysis{*game, explanation.analysis, style}.write_drawing_and_verdict(out);
    write_text(out);
  };
  return {.text = text,
          .fields = [this](Tree& tree) { write_explanation_fields(tree, *this); },
          .columns = {"outcome", "bite", "reply", "reason"},
          .rows = [this](RowWriter& rows) { write_explanation_rows(rows, *this); }};
}

}  // namespace chomp
