#include <fmt/format.h>

#include "chomp/error.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "input_file.hpp"
#include "json.hpp"
#include "known_option.hpp"
#include "read/json_value.hpp"
#include "read/text.hpp"
#include "write/grades_json.hpp"

namespace chomp::app {
namespace {

constexpr std::string_view kChoiceForm = R"(each line is like {"position":[4,4,2],"bite":[2,3]})";

struct Choice {
  Position position;
  Bite bite;
  std::optional<std::string> game;
};

/// Nothing for a line that is blank, or a remark.
std::optional<Choice> read_choice(std::string_view line, BiteStyle style) {
  line = trimmed(line, " \t,");
  if (line.empty() || starts_remark(line)) return std::nullopt;
  const nlohmann::json record = parse_json_object(line);
  const nlohmann::json* game = find_member(record, "game");
  return Choice{.position = parse_position(text_of(required_member(record, "position"))),
                .bite = parse_bite(text_of(required_member(record, "bite")), style),
                .game = game == nullptr || game->is_null() ? std::nullopt : std::optional(text_of(*game))};
}

/// The items of one JSON array that is all the rest of the file, numbered as if each were a line.
std::vector<Line> array_items(std::string text, LineReader& lines, const InputFile& file) {
  while (const auto line = lines.next()) text += line->text;
  std::vector<Line> items;
  try {
    const nlohmann::json whole = parse_json_object(R"({"items":)" + text + "}");
    for (const nlohmann::json& item : whole.at("items"))
      items.push_back({.text = item.dump(), .number = items.size() + 1});
  } catch (const InputError&) {
    throw InputError(
        fmt::format("{} starts a JSON array, but is not one whole array; {}", file.name(), kChoiceForm));
  }
  return items;
}

/// A record that cannot be read or graded is told to `on_fault`, and the rest go on.
template <typename Visit, typename OnFault>
void for_each_choice(const InputFile& file, BiteStyle style, Visit visit, OnFault on_fault) {
  const auto take = [&](const Line& line, std::string_view unit) {
    const auto place = [&] { return fmt::format("{}, {} {}", file.name(), unit, line.number); };
    try {
      if (const auto choice = read_choice(line.text, style)) visit(*choice);
    } catch (const InputError& error) {
      on_fault(place(), error, kBadInput);
    } catch (const LimitError& error) {
      on_fault(place(), error, kPastLimit);
    }
  };
  LineReader lines(file.source());
  bool is_first = true;
  while (const auto line = lines.next()) {
    if (is_first && trimmed(line->text).starts_with('[')) {
      for (const Line& item : array_items(line->text, lines, file)) take(item, "record");
    } else {
      take(*line, "line");
    }
    is_first = is_first && trimmed(line->text).empty();
  }
}

std::string share_text(std::uint64_t part, std::uint64_t whole) {
  // Rounded down, so that only a perfect score reads 100%.
  const std::uint64_t tenths = whole == 0 ? 0 : 1000 * part / whole;
  return fmt::format("{} of {}{}", count_text(part), count_text(whole),
                     whole == 0 ? "" : fmt::format(" ({}.{}%)", tenths / 10, tenths % 10));
}

void print_mistake(const Grades::Mistake& mistake, BiteStyle style) {
  const auto in = [](std::optional<std::int64_t> length, int more) {
    return length ? fmt::format(" in {}", *length + more) : "";
  };
  print_hanging(fmt::format("{} is won{}{}{}, but {} {}{}.", position_text(mistake.position),
                            in(mistake.length, 0), mistake.winning_moves.empty() ? "" : " at ",
                            bites_text(mistake.winning_moves, style), bites_text({&mistake.bite, 1}, style),
                            mistake.is_legal ? "loses" : "is illegal", in(mistake.length_left, 1)),
                2);
}

void print_grades(const Grades& grades, const Options& options) {
  print_out("Choices:           {}\n", count_text(grades.choices));
  if (grades.illegal > 0) print_out("Illegal bites:     {}\n", count_text(grades.illegal));
  print_out("Won games kept:    {}\n", share_text(grades.all.kept, grades.all.won));
  if (grades.without_length == 0)
    print_out("Fastest wins:      {}\n", share_text(grades.all.fastest, grades.all.won));
  if (grades.games > 0) print_out("Games, no slip:    {}\n", share_text(grades.flawless_games, grades.games));
  if (!grades.by_length.empty()) print_out("\nKept, by the length of the win{}:\n", known_remark(options));
  for (const auto& [length, tally] : grades.by_length)
    print_out("  {:>4}  {}\n", length, share_text(tally.kept, tally.won));
  if (grades.without_length > 0)
    print_out("\nWon positions of unknown length: {}\n", count_text(grades.without_length));
  if (!grades.worst.empty()) write_out("\nThe worst mistakes:\n");
  for (const Grades::Mistake& mistake : grades.worst) print_mistake(mistake, options.bite_style);
}

void print_grade_rows(const Grades& grades, const Options& options) {
  const auto print_tally = [&](const std::string& length, const Grades::Tally& tally, bool has_fastest) {
    print_row({length, std::to_string(tally.won), std::to_string(tally.kept),
               has_fastest ? std::to_string(tally.fastest) : "", known_name(options)},
              options.format);
  };
  print_row({"length", "won", "kept", "fastest", "known"}, options.format);
  for (const auto& [length, tally] : grades.by_length) print_tally(std::to_string(length), tally, true);
  print_tally("all", grades.all, grades.without_length == 0);
}

ExitStatus estimate_score(const InputFile& file, const Options& options) {
  const Analyzer analyzer({.outcome_only = options.outcome_only, .moves = AnalysisOptions::Moves::kNever});
  Estimate dearest{.method = "none"};
  const auto consider = [&](const Choice& choice) {
    Estimate estimate = analyzer.estimate(choice.position, options.limits);
    if (estimate.seconds >= dearest.seconds) dearest = std::move(estimate);
  };
  for_each_choice(file, options.bite_style, consider, [](const auto&... /*fault*/) {});
  print_estimate(dearest, options.format);
  return kDone;
}

}  // namespace

ExitStatus run_score(const Options& options) {
  const InputFile file(options.input.value_or("-"));
  if (options.dry_run) return estimate_score(file, options);
  Grader grader(load_known(options), options.outcome_only, options.most_mistakes);
  if (file.is_plain() && !options.table) {
    for_each_choice(
        file, options.bite_style,
        [&](const Choice& choice) { grader.expect(choice.position, options.limits); },
        [](const auto&... /*fault*/) {});
  }
  ExitStatus status = kDone;
  std::uint64_t skipped = 0;
  for_each_choice(
      file, options.bite_style,
      [&](const Choice& choice) { grader.add(choice.position, choice.bite, choice.game, options.limits); },
      [&](const std::string& place, const Error& error, ExitStatus fault) {
        say(fmt::format("{}: {}", place, error.what()));
        if (status != kBadInput) status = fault;
        ++skipped;
      });
  const Grades grades = grader.grades();
  if (grades.choices == 0 && status != kPastLimit) {
    throw InputError(fmt::format("{} has nothing to grade; {}", file.name(), kChoiceForm));
  }
  if (is_json(options.format)) {
    Json reply = grades_json(grades, options);
    reply["skipped"] = skipped;
    print_record(reply, options.format);
  } else if (is_delimited(options.format)) {
    print_grade_rows(grades, options);
  } else {
    print_grades(grades, options);
    if (skipped > 0) print_out("\nLines left out: {}\n", count_text(skipped));
  }
  return status;
}

}  // namespace chomp::app
