#include "write/teaching/grades.hpp"

#include <fmt/format.h>

#include <array>
#include <string>

namespace chomp {
namespace {

std::string share_text(std::uint64_t part, std::uint64_t whole) {
  // Rounded down, so that only a perfect score reads 100%.
  const std::uint64_t tenths = whole == 0 ? 0 : 1000 * part / whole;
  return fmt::format("{} of {}{}", count_text(part), count_text(whole),
                     whole == 0 ? "" : fmt::format(" ({}.{}%)", tenths / 10, tenths % 10));
}

void write_mistake(Output& out, const Grades::Mistake& mistake, BiteStyle style) {
  const char* const fault = mistake.bite ? "is illegal" : "is no bite";
  const auto in = [](std::optional<std::int64_t> length, int more) {
    return length ? fmt::format(" in {}", *length + more) : "";
  };
  write_hanging(
      out,
      fmt::format("{} is won{}{}{}, but {} {}{}.", position_text(mistake.position), in(mistake.length, 0),
                  mistake.winning_moves.empty() ? "" : " at ", bites_text(mistake.winning_moves, style),
                  mistake.bite ? bites_text(std::array{*mistake.bite}, style) : "the answer",
                  mistake.is_legal ? "loses" : fault, in(mistake.length_left, 1)),
      2);
}

void write_grades_text(Output& out, const Grades& grades, const ReplyStyle& style) {
  out.print("Choices:           {}\n", count_text(grades.choices));
  if (grades.illegal > 0) out.print("Illegal bites:     {}\n", count_text(grades.illegal));
  if (grades.unreadable > 0) out.print("  unreadable:      {}\n", count_text(grades.unreadable));
  out.print("Won games kept:    {}\n", share_text(grades.all.kept, grades.all.won));
  if (const auto interval = grades.interval())
    out.print("  95% interval:    {:.1f}% to {:.1f}%\n", 100 * interval->front(), 100 * interval->back());
  if (const auto share = grades.share_at_random()) out.print("  a random bite:   {:.1f}%\n", 100 * *share);
  if (grades.without_length == 0)
    out.print("Fastest wins:      {}\n", share_text(grades.all.fastest, grades.all.won));
  if (grades.games > 0) out.print("Games, no slip:    {}\n", share_text(grades.flawless_games, grades.games));
  if (!grades.by_length.empty()) out.print("\nKept, by the length of the win{}:\n", known_remark(style));
  for (const auto& [length, tally] : grades.by_length)
    out.print("  {:>4}  {}\n", length, share_text(tally.kept, tally.won));
  if (grades.without_length > 0)
    out.print("\nWon positions of unknown length: {}\n", count_text(grades.without_length));
  if (!grades.worst.empty()) out.write("\nThe worst mistakes:\n");
  for (const Grades::Mistake& mistake : grades.worst) write_mistake(out, mistake, style.bite_style);
}

void write_grades_fields(Tree& tree, const Grades& grades, const ReplyStyle& style) {
  const auto bite = [&](Bite taken) { write_bite(tree, cell_of(taken), style.bite_style); };
  const auto at_random = grades.share_at_random();
  tree.field("choices", grades.choices)
      .field("illegal", grades.illegal)
      .field("unreadable", grades.unreadable)
      .field("won", grades.all.won)
      .field("kept", grades.all.kept)
      .list("interval", grades.interval(), [&](double bound) { tree.real(bound); })
      .field("random", [&] { at_random ? tree.real(*at_random) : tree.null(); })
      .field("fastest", grades.without_length == 0 ? std::optional(grades.all.fastest) : std::nullopt)
      .field("games", grades.games)
      .field("flawless_games", grades.flawless_games)
      .field("known", known_name(style));
  tree.objects("by_length", grades.by_length, [&](const auto& entry) {
    const auto& [length, tally] = entry;
    tree.field("length", length)
        .field("won", tally.won)
        .field("kept", tally.kept)
        .field("fastest", tally.fastest);
  });
  tree.objects("worst", grades.worst, [&](const Grades::Mistake& mistake) {
    tree.field("position", mistake.position)
        .field("bite", [&] { mistake.bite ? bite(*mistake.bite) : tree.null(); })
        .field("legal", mistake.is_legal)
        .field("length", mistake.length)
        .field("length_left", mistake.length_left)
        .list("winning_moves", mistake.winning_moves, bite);
  });
  Reasons unknown;
  if (grades.without_length > 0)
    unknown["fastest"] = unknown["by_length"] =
        fmt::format("the lengths of {} won positions were not computed", grades.without_length);
  if (!grades.kept_at_random) unknown["random"] = "not all the winning bites of every position are known";
  tree.field("unknown", unknown);
}

void write_grades_rows(RowWriter& rows, const Grades& grades, const ReplyStyle& style) {
  const auto write_tally = [&](const std::string& length, const Grades::Tally& tally, bool has_fastest) {
    rows.row({length, std::to_string(tally.won), std::to_string(tally.kept),
              has_fastest ? std::to_string(tally.fastest) : "", known_name(style)});
  };
  for (const auto& [length, tally] : grades.by_length) write_tally(std::to_string(length), tally, true);
  write_tally("all", grades.all, grades.without_length == 0);
}

// In the order of DefenceVerdict::Ending.
constexpr std::array<std::string_view, 3> kEndingNames{"poison", "illegal bite", "no choice"};
constexpr std::array<std::string_view, 3> kEndingWords{"is left with the poison", "bites illegally in",
                                                       "has no bite for"};

void write_defences_text(Output& out, const DefenceVerdict& verdict, BiteStyle style) {
  if (!verdict.defeat) {
    write_paragraph(out, fmt::format("The policy wins {} against every defence. Positions met: {}.",
                                     position_text(verdict.start), count_text(verdict.positions)));
    return;
  }
  const auto& [bites, left, ending] = *verdict.defeat;
  write_paragraph(out,
                  fmt::format("The policy does not win {}. {} it {}{}.", position_text(verdict.start),
                              bites.empty() ? "At the start" : "After the bites " + bites_text(bites, style),
                              kEndingWords.at(static_cast<std::size_t>(ending)),
                              ending == DefenceVerdict::Ending::kPoison ? "" : " " + position_text(left)));
}

void write_defences_fields(Tree& tree, const DefenceVerdict& verdict, BiteStyle style) {
  tree.field("position", verdict.start).field("wins", !verdict.defeat).field("positions", verdict.positions);
  if (!verdict.defeat) {
    tree.field("defeat", std::nullopt);
    return;
  }
  const DefenceVerdict::Defeat& defeat = *verdict.defeat;
  tree.object("defeat", [&] {
    tree.list("bites", defeat.bites, [&](Bite bite) { write_bite(tree, cell_of(bite), style); });
    tree.field("left", defeat.left).field("ending", kEndingNames.at(static_cast<std::size_t>(defeat.ending)));
  });
}

}  // namespace

Reply reward_reply(const Reward& reward, BiteStyle style) {
  const std::string id = reward.id ? reward.id->text() : "";
  const std::string bite = reward.bite ? bites_text(std::array{*reward.bite}, style) : "";
  const auto write_text = [=](Output& out) {
    out.print("{:1}  {}{}\n", number_cell(reward.reward), bite.empty() ? "no bite" : bite,
              reward.id ? "  " + json_string(id) : "");
  };
  const auto write_fields = [=](Tree& tree) {
    const auto number = reward.id ? reward.id->whole_number() : std::nullopt;
    tree.field("id", [&] { reward.id && !number ? tree.text(id) : tree.add(number); })
        .field("bite", [&] { reward.bite ? write_bite(tree, cell_of(*reward.bite), style) : tree.null(); })
        .field("reward", reward.reward);
  };
  return {.text = write_text, .fields = write_fields, .rows = [=](RowWriter& rows) {
            rows.row({id, without_parentheses(bite), number_cell(reward.reward)});
          }};
}

Reply defences_reply(const DefenceVerdict& verdict, BiteStyle style) {
  return {.text = [&verdict, style](Output& out) { write_defences_text(out, verdict, style); },
          .fields = [&verdict, style](Tree& tree) { write_defences_fields(tree, verdict, style); }};
}

Reply grades_reply(const Grades& grades, std::optional<std::uint64_t> skipped, const ReplyStyle& style) {
  const auto write_text = [&, skipped](Output& out) {
    write_grades_text(out, grades, style);
    if (skipped > 0U) out.print("\nLines left out: {}\n", count_text(skipped.value_or(0)));
  };
  const auto write_fields = [&, skipped](Tree& tree) {
    write_grades_fields(tree, grades, style);
    if (skipped) tree.field("skipped", skipped);
  };
  return {.text = write_text,
          .fields = write_fields,
          .columns = {"length", "won", "kept", "fastest", "known"},
          .rows = [&](RowWriter& rows) { write_grades_rows(rows, grades, style); }};
}

}  // namespace chomp
