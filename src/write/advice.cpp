#include "write/advice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "read/text.hpp"
#include "write/board_text.hpp"

namespace chomp {
namespace {

std::vector<Position> positions_of(const Census::Group& group) {
  std::vector<Position> positions;
  std::ranges::transform(group.examples, std::back_inserter(positions), &Solid::position);
  return positions;
}

/// The rules, and for a symmetric position the one that stands for their mirror images.
std::vector<Advice> with_mirror_rule(std::vector<Advice> rules, bool is_mirrored) {
  if (!is_mirrored) return rules;
  if (rules.size() != 1) rules.push_back({.returns_to = "the mirror images of those"});
  rules.back().cases.emplace_back(
      "if the bite is below the diagonal, exchange rows and columns in the rules above");
  return rules;
}

void write_advice_in_brief(Output& out, std::span<const Advice> advice) {
  constexpr std::size_t kMostRules = 40;
  constexpr std::size_t kRulesInBrief = 15;
  constexpr std::size_t kCasesInBrief = 5;
  std::size_t left_out = 0;
  for (const Advice& group : advice) left_out += group.cases.size();
  if (left_out <= kMostRules) {
    write_advice(out, advice);
    return;
  }
  std::size_t groups = 0;
  for (std::size_t shown = 0; shown < kRulesInBrief && groups < advice.size(); ++groups) {
    Advice group = advice[groups];
    group.cases.resize(std::min(group.cases.size(), kCasesInBrief));
    write_advice(out, {&group, 1});
    shown += group.cases.size();
    left_out -= group.cases.size();
  }
  write_wrapped(out, fmt::format("There are {} more rules. 'chomp explain --all-moves' lists them all.",
                                 count_text(left_out)));
}

void write_loss_fields(Tree& tree, const LossExplanation& loss) {
  tree.field("family", loss.family);
  auto rules = loss.rules;
  if (rules) rules = with_mirror_rule(std::move(*rules), loss.is_mirrored);
  tree.objects("rules", rules, [&](const Advice& advice) {
    tree.field("returns_to", advice.returns_to).field("cases", advice.cases).field("known", advice.is_known);
  });
  tree.objects("replies", loss.replies, [&](const LossExplanation::Answer& answer) {
    tree.field("bite", answer.bite).field("reply", answer.reply).field("reason", answer.reason);
  });
}

void write_sheet_fields(Tree& tree, Box box, const CheatSheet& sheet) {
  write_sides(tree, sides_of(box)).field("openings", sheet.openings);
  tree.objects("families", sheet.families, [&](const CheatSheet::Entry& entry) {
    tree.field(fixed_key(entry.family), entry.family.fixed)
        .field("formulas", formulas(entry.family))
        .field("examples", entry.examples);
  });
  tree.object("searched", [&] { write_sides(tree, sides_of(sheet.searched)); });
  tree.field("known", "families")
      .objects("short_losses", sheet.short_losses, [&](const Census::Group& group) {
        tree.field("length", group.length)
            .field("positions", group.positions)
            .field("examples", positions_of(group));
      });
  tree.object("unknown", [&] {
    if (!sheet.openings) tree.field("openings", sheet.why_no_openings);
  });
  tree.field("complete", sheet.is_complete);
}

void write_sheet_text(Output& out, Box box, const CheatSheet& sheet) {
  out.print("What to memorise for {}x{}\n\n", box.rows, box.cols);
  if (!sheet.openings) {
    write_paragraph(out, fmt::format("The opening is unknown: {}.", sheet.why_no_openings));
  } else if (!sheet.openings->empty()) {
    out.print("Open at {}.\n", bite_list(*sheet.openings));
  }
  write_paragraph(
      out,
      "Leave your opponent any shape below, or its mirror image in the diagonal, and you win. X is the "
      "poison, a is any number from 0 on, and 1^3 is three rows of one cell.");
  write_paragraph(out,
                  sheet.is_complete
                      ? "These shapes are a complete strategy: they answer every defence."
                      : fmt::format("These shapes are no complete strategy. 'chomp book {}x{}' gives one{}.",
                                    box.rows, box.cols, sheet.openings ? "" : ", if it finds an opening"));
  std::set<Position> drawn;
  const auto draw_new = [&](std::vector<Position> shapes) {
    std::erase_if(shapes, [&](const Position& shape) {
      return !drawn.insert(std::min(shape, shape.transposed())).second;
    });
    if (!shapes.empty()) draw_side_by_side(out, shapes);
  };
  for (const auto& [family, examples] : sheet.families) {
    out.write("\n");
    write_paragraph(out, capitalised(family_name(family, false)));
    write_wrapped(out, classic_idea(family, false));
    draw_new(examples);
  }
  if (sheet.short_losses.empty()) return;
  out.write("\n");
  write_paragraph(
      out, fmt::format("Short losses{}, less those drawn above. They count the bites until the winner "
                       "reaches {}; {}; or {}.",
                       sheet.searched == box ? ""
                                             : fmt::format(", as far as they fit {}x{}", sheet.searched.rows,
                                                           sheet.searched.cols),
                       kClassicFamilyNames[0], kClassicFamilyNames[1], kClassicFamilyNames[2]));
  for (const Census::Group& group : sheet.short_losses) {
    out.print("\nLost in {}:\n", group.length);
    draw_new(positions_of(group));
  }
}

}  // namespace

void write_advice(Output& out, std::span<const Advice> advice) {
  for (const auto& [returns_to, cases, is_known] : advice) {
    const std::string heading = fmt::format("To {}{}:", returns_to, is_known ? " (known)" : "");
    if (cases.size() == 1 && is_digit(returns_to.front())) {
      write_hanging(out, heading + " " + cases.front(), 2);
      continue;
    }
    write_hanging(out, heading, 2);
    for (const std::string& text : cases) write_hanging(out, text, 4);
  }
}

void write_explanation(Output& out, const Explanation& explanation, bool in_full) {
  const std::string_view reason = explanation.reason;
  const std::size_t aside = std::min(reason.find('\n'), reason.size());
  write_paragraph(out, reason.substr(0, aside));
  if (const auto& loss = explanation.loss; !loss) {
    out.write("\n");
    write_paragraph(out, fmt::format("The winning bite is unknown: {}.",
                                     explanation.analysis.unknown.at("winning_moves")));
  } else if (!loss->rules) {
    write_paragraph(out, fmt::format("The replies are not worked out: {}.", loss->unknown.at("rules")));
  } else if (!loss->rules->empty()) {
    out.write(explanation.bite ? "\nThen answer every bite so:\n" : "\nThe winner answers every bite so:\n");
    const std::vector<Advice> rules = with_mirror_rule(*loss->rules, loss->is_mirrored);
    in_full ? write_advice(out, rules) : write_advice_in_brief(out, rules);
  }
  if (aside < reason.size()) {
    out.write("\n");
    write_paragraph(out, reason.substr(aside + 1));
  }
}

void write_explanation_fields(Tree& tree, const Position& position, const Explanation& explanation) {
  const GameAnalysis& analysis = explanation.analysis;
  tree.field("position", position)
      .field("outcome", analysis.outcome)
      .field("winning_moves", analysis.winning_moves ? std::optional(analysis.winning_bites()) : std::nullopt)
      .field("winning_moves_complete", analysis.winning_moves_complete)
      .field("reason", analysis.outcome ? std::optional(explanation.reason) : std::nullopt);
  Reasons unknown;
  for (const char* key : {"outcome", "winning_moves", "winning_moves_complete"}) {
    if (analysis.unknown.contains(key)) unknown[key] = analysis.unknown.at(key);
  }
  if (const auto& loss = explanation.loss; loss && explanation.bite) {
    tree.field("bite", explanation.bite).object("leaves", [&] {
      write_loss_fields(tree.field("position", loss->position), *loss);
      tree.field("unknown", loss->unknown);
    });
  } else if (loss) {
    write_loss_fields(tree, *loss);
    unknown.insert(loss->unknown.begin(), loss->unknown.end());
  }
  tree.field("unknown", unknown);
}

void write_explanation_rows(RowWriter& rows, const Explanation& explanation) {
  const auto cell = [](Bite bite) { return without_parentheses(bite_name(bite)); };
  if (explanation.analysis.outcome == Outcome::kN) {
    rows.row({"N", explanation.bite ? cell(*explanation.bite) : "", "",
              explanation.reason.substr(0, explanation.reason.find('\n'))});
  } else if (explanation.loss && explanation.loss->replies) {
    for (const auto& [bite, reply, reason] : *explanation.loss->replies)
      rows.row({"P", cell(bite), cell(reply), reason});
  }
}

Reply cheat_sheet_reply(Box box, const CheatSheet& sheet) {
  return {.text = [box, &sheet](Output& out) { write_sheet_text(out, box, sheet); },
          .fields = [box, &sheet](Tree& tree) { write_sheet_fields(tree, box, sheet); }};
}

}  // namespace chomp
