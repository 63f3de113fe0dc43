#include "read/files/choices.hpp"

#include <fmt/core.h>

#include <cstdint>
#include <span>
#include <vector>

#include "read/json_value.hpp"
#include "read/text.hpp"

namespace chomp {
namespace {

Choice choice_in(const JsonValue& record, BiteStyle style, const Budget& budget) {
  const auto game = record.member("game");
  return {.position = parse_position(record.required_member("position").text(), {}, budget),
          .bite = parse_bite(record.required_member("bite").text(), style),
          .game = !game || game->is_null() ? std::nullopt : std::optional(game->text())};
}

/// The items of one JSON array that is all the rest of the file.
std::vector<JsonValue> rest_as_array(std::string text, LineReader& lines, const InputFile& file) {
  while (const auto line = lines.next()) {
    text += line->text;
    lines.budget().require(file.name(), {.memory_bytes = 3 * static_cast<double>(text.size())});
  }
  lines.budget().require(file.name(), cost_of_parsing(text));
  const auto whole = JsonValue::parse(text);
  if (auto items = whole ? whole->items() : std::nullopt) return std::move(*items);
  throw InputError(
      fmt::format("{} starts a JSON array, but is not one whole array; {}", file.name(), kChoiceForm));
}

}  // namespace

void for_each_choice(const InputFile& file, BiteStyle style, Budget& budget,
                     const std::function<void(const Choice&)>& visit, const ChoiceFault& on_fault) {
  const auto take = [&](std::string_view unit, std::uint64_t number, const auto& read) {
    const auto place = [&] { return fmt::format("{}, {} {}", file.name(), unit, number); };
    try {
      visit(choice_in(read(), style, budget));
    } catch (const InputError& error) {
      on_fault(place(), error);
    } catch (const LimitError& error) {
      on_fault(place(), error);
    }
    budget.restart_clock();
  };
  const auto source = [&, bytes = file.source()](std::span<char> buffer) {
    const std::size_t size = bytes(buffer);
    if (!file.is_plain()) budget.restart_clock();
    return size;
  };
  LineReader lines(source, budget, LineReader::Use::kLineByLine);
  bool is_first = true;
  while (const auto line = lines.next()) {
    const std::string_view text = trimmed(line->text, " \t,");
    if (is_first && trimmed(line->text).starts_with('[')) {
      for (std::uint64_t number = 0; const JsonValue& item : rest_as_array(line->text, lines, file))
        take("record", ++number, [&] { return item; });
    } else if (!text.empty() && !starts_remark(text)) {
      take("line", line->number, [&] { return JsonValue::parse_object(text); });
    }
    is_first = is_first && trimmed(line->text).empty();
  }
}

}  // namespace chomp
