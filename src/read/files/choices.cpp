#include "read/files/choices.hpp"

#include <span>

#include "read/files/json_records.hpp"
#include "read/text.hpp"

namespace chomp {
namespace {

Choice choice_in(const JsonValue& record, BiteStyle style, const Budget& budget) {
  if (!record.is_object()) throw InputError(quote(record.text()) + " is no JSON object");
  const auto game = record.member("game");
  return {.position = parse_position(position_text_in(record, "position"), {}, budget),
          .bite = parse_bite(record.required_member("bite").text(), style),
          .game = !game || game->is_null() ? std::nullopt : std::optional(game->text())};
}

}  // namespace

void for_each_choice(const InputFile& file, BiteStyle style, Budget& budget, const Notes& notes,
                     const std::function<void(Record<Choice>)>& visit) {
  const auto source = [&, bytes = file.source()](std::span<char> buffer) {
    const std::size_t size = bytes(buffer);
    if (!file.is_plain()) budget.restart_clock();
    return size;
  };
  LineReader lines(source, budget, LineReader::Use::kLineByLine);
  JsonRecords json("position", budget);
  bool any_record = false;
  const auto visit_ready = [&] {
    while (auto record = json.take()) {
      visit(std::move(*record).then([&](const JsonValue& value) { return choice_in(value, style, budget); }));
      any_record = true;
      budget.restart_clock();
    }
  };
  while (const auto line = lines.next()) {
    if (json.is_open() || starts_json(line->text)) {
      json.add_line(*line);
      visit_ready();
    } else if (is_blank(line->text) || starts_comment(line->text)) {
      continue;
    } else if (!any_record && is_prose(line->text) && line->text.find_first_of("{}") == kNowhere) {
      note_title(*line, notes);
    } else {
      visit({.line = line->number, .error = quote(trimmed(line->text)) + " is no JSON object"});
    }
  }
  json.finish();
  visit_ready();
}

}  // namespace chomp
