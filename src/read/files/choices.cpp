#include "read/files/choices.hpp"

#include <algorithm>

#include "read/boxed_bite.hpp"
#include "read/files/json_records.hpp"
#include "read/text.hpp"
#include "rules/geometry.hpp"

namespace chomp {
namespace {

/// An action numbers the cells of the box from 0, row by row.
std::optional<Bite> bite_in(const std::string& answer, const Position& position, ChoiceStyle style) {
  if (!is_digits(answer)) return Record<Bite>::of(0, [&] { return parse_bite(answer, style.bites); }).content;
  if (!style.box)
    throw InputError(
        worded("its bite is one number; if that is an environment's action, {--box} names the box"));
  if (position.rows() > style.box->rows || position.cols() > style.box->cols)
    throw InputError(worded("its position does not fit the box of {--box}"));
  const auto action = Record<std::int64_t>::of(0, [&] { return parse_whole_number(answer, ""); }).content;
  if (!action) return std::nullopt;
  return Bite{.row = std::min(*action / style.box->cols, kMaxRows) + 1,
              .column = (*action % style.box->cols) + 1};
}

std::optional<Bite> bite_of(const JsonValue& record, const Position& position, ChoiceStyle style) {
  if (const auto bite = record.member("bite")) return bite_in(bite->text(), position, style);
  const auto answer = record.member("answer");
  if (!answer) throw InputError("the object has no 'bite', and no 'answer'");
  if (!answer->is_string() && !answer->is_null())
    throw InputError(
        "its 'answer' must be a model's text, as one string; any other form of a bite goes in 'bite'");
  return boxed_bite(answer->text(), style.bites);
}

Choice choice_in(const JsonValue& record, ChoiceStyle style, const Budget& budget) {
  if (!record.is_object()) throw InputError(quote(record.text()) + " is no JSON object");
  const auto game = record.member("game");
  const auto id = record.member("id");
  Position position = parse_position(position_text_in(record, "position"), {}, budget);
  const auto bite = bite_of(record, position, style);
  return {.position = std::move(position),
          .bite = bite,
          .game = !game || game->is_null() ? std::nullopt : std::optional(game->text()),
          .id = id && id->is_null() ? std::nullopt : id};
}

}  // namespace

void for_each_choice(const InputFile& file, ChoiceStyle style, Budget& budget, const Notes& notes,
                     const Visit<Choice>& visit) {
  LineReader lines(file.source(budget), budget);
  bool any_record = false;
  while (auto line = lines.next()) {
    if (starts_json(line->text)) {
      any_record = true;
      read_json_records(std::move(*line), lines, "position", [&](Record<JsonValue> record) {
        visit(
            std::move(record).then([&](const JsonValue& value) { return choice_in(value, style, budget); }));
        budget.restart_clock();
      });
    } else if (!any_record && is_prose(line->text) && line->text.find_first_of("{}") == kNowhere) {
      note_title(*line, notes);
    } else if (!is_blank(line->text) && !starts_comment(line->text)) {
      visit({.line = line->number, .error = quote(trimmed(line->text)) + " is no JSON object"});
    }
  }
}

}  // namespace chomp
