#include "write/advice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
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

void write_loss_fields(Tree& tree, const LossExplanation& loss) {
  tree.field("family", loss.family);
  tree.objects("rules", loss.rules, [&](const Advice& advice) {
    tree.field("returns_to", advice.returns_to).field("cases", advice.cases);
  });
  tree.objects("replies", loss.replies, [&](const LossExplanation::Answer& answer) {
    tree.field("bite", answer.bite).field("reply", answer.reply).field("reason", answer.reason);
  });
}

void write_sheet_fields(Tree& tree, Box box, const CheatSheet& sheet) {
  tree.field("rows", box.rows).field("cols", box.cols).field("openings", sheet.openings);
  tree.objects("families", sheet.families, [&](const CheatSheet::Entry& entry) {
    tree.field(fixed_key(entry.family), entry.family.fixed)
        .field("formulas", formulas(entry.family))
        .field("examples", entry.examples);
  });
  tree.key("searched");
  tree.object([&] { tree.field("rows", sheet.searched.rows).field("cols", sheet.searched.cols); });
  tree.field("known", "families")
      .objects("short_losses", sheet.short_losses, [&](const Census::Group& group) {
        tree.field("length", group.length)
            .field("positions", group.positions)
            .field("examples", positions_of(group));
      });
  tree.key("unknown");
  tree.object([&] {
    if (!sheet.openings) tree.field("openings", sheet.why_no_openings);
  });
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
      "poison, and 1^n is n rows of one cell.");
  for (const auto& [family, examples] : sheet.families) {
    out.write("\n");
    write_paragraph(out, fmt::format("{}, for a ≥ 0", fmt::join(formulas(family), " and ")));
    write_wrapped(out, classic_idea(family, false));
    draw_side_by_side(out, examples);
  }
  if (sheet.short_losses.empty()) return;
  out.write("\n");
  write_paragraph(
      out,
      fmt::format(
          "Short losses{}: the bites until the winner reaches an L with equal arms, [a,a-1] or [a,a-2,2].",
          sheet.searched == box
              ? ""
              : fmt::format(", as far as they fit {}x{}", sheet.searched.rows, sheet.searched.cols)));
  for (const Census::Group& group : sheet.short_losses) {
    out.print("\nLost in {}:\n", group.length);
    draw_side_by_side(out, positions_of(group));
  }
}

}  // namespace

void write_advice(Output& out, std::span<const Advice> advice, bool has_overruling) {
  for (const auto& [returns_to, cases] : advice) {
    if (cases.size() == 1 && is_digit(returns_to.front())) {
      write_hanging(out, fmt::format("To {}: {}", returns_to, cases.front()), 2);
      continue;
    }
    write_hanging(out, fmt::format("To {}:", returns_to), 2);
    for (const std::string& text : cases) write_hanging(out, text, 4);
  }
  if (has_overruling) out.write("A rule for a bite that takes just a few cells comes before any other.\n");
}

void write_explanation(Output& out, const Explanation& explanation) {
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
    write_advice(out, *loss->rules, loss->has_overruling);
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
  std::map<std::string, std::string> unknown;
  for (const char* key : {"outcome", "winning_moves", "winning_moves_complete"}) {
    if (analysis.unknown.contains(key)) unknown[key] = analysis.unknown.at(key);
  }
  if (const auto& loss = explanation.loss; loss && explanation.bite) {
    tree.field("bite", explanation.bite).key("leaves");
    tree.object([&] {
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
