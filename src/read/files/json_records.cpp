#include "read/files/json_records.hpp"

#include <fmt/format.h>

#include <vector>

#include "read/text.hpp"

namespace chomp {
namespace {

constexpr int kMaxDepth = 64;

/// What write(item) gives for each item of a list, joined.
template <typename Write>
std::string joined_items(const JsonValue& object, std::string_view key, std::string_view separator,
                         const Write& write) {
  const auto items = object.required_member(key).items();
  if (!items) throw InputError(fmt::format("its {} is no list", quote(key)));
  std::string text;
  for (const JsonValue& item : *items)
    text.append(&item == items->data() ? "" : separator).append(write(item));
  return text;
}

/// The objects that replies have for a sum, a solid or a rectangle. Nothing for any other.
std::optional<std::string> text_of_boards(const JsonValue& object) {
  const auto as_typed = [](const JsonValue& value) { return value.text(); };
  if (object.member("parts"))
    return joined_items(object, "parts", " + ",
                        [](const JsonValue& part) { return position_text_in(part, "position"); });
  if (object.member("sides")) {
    const std::string bites = object.member("eaten") ? joined_items(object, "eaten", " ", as_typed) : "";
    return joined_items(object, "sides", "x", as_typed) + (bites.empty() ? "" : " bitten at " + bites);
  }
  const auto rows = object.member("rows");
  const auto cols = object.member("cols");
  if (rows && cols && rows->whole_number() && cols->whole_number()) return rows->text() + "x" + cols->text();
  const auto example = object.member("example");
  return example && example->items() ? std::optional(example->text()) : std::nullopt;
}

/// The list of an object such as {"positions": [...]}, or of a reply that names many positions.
std::optional<std::vector<JsonValue>> wrapped_list(const JsonValue& value, const std::string& key) {
  if (!value.is_object() || value.member(key)) return std::nullopt;
  for (const std::string& name : std::vector<std::string>{key + "s", "boards", "longest_by_cells", "worst"}) {
    const auto member = value.member(name);
    if (auto items = member ? member->items() : std::nullopt) return items;
  }
  return std::nullopt;
}

/// Whether the text breaks off where a list would go on with its next record.
bool awaits_record(std::string_view text) {
  return text.ends_with("},\n") || text.ends_with("],\n") || (text.ends_with("[\n") && contains(text, "s\""));
}

/// As the rows of an infinite board are written: ["w","w",3].
bool starts_infinite_rows(std::string_view line) {
  const std::string_view first = line.substr(0, line.find_first_of(",]"));
  return first.starts_with("[\"") && first.ends_with('"') && !contains(first, 'x') && !contains(first, ' ') &&
         (first == "[\"w\"" || first.starts_with("[\"w^"));
}

}  // namespace

bool starts_json(std::string_view line) {
  line = trimmed(line);
  if (!line.starts_with('[') && !line.starts_with('{')) return false;
  const std::string_view rest = trimmed(line.substr(1));
  return rest.empty() || (rest.front() == '"' && !starts_infinite_rows(line)) ||
         (line.front() == '[' && (rest.front() == '[' || rest.front() == '{'));
}

std::string position_text_in(const JsonValue& record, const std::string& key) {
  if (record.is_null()) throw InputError("there is no board: the position is null");
  if (!record.is_object()) return record.text();
  if (const auto inner = record.member(key))
    return position_text_in(*inner, inner->member(key) ? key : "position");
  if (auto text = key == "position" ? text_of_boards(record) : std::nullopt) return std::move(*text);
  throw InputError(fmt::format("the object has no {}", quote(key)));
}

void JsonRecords::add_line(const Line& line) {
  // A broken line of JSON Lines must not swallow the next one.
  if (is_open() && line.text.starts_with('{') && element_.starts_with("{\"") && !in_list_ &&
      !awaits_record(element_)) {
    finish();
  }
  for (const char c : trimmed(line.text)) {
    add_character(c, line.number);
    if (depth_ > kMaxDepth) {
      break_off(fmt::format("the JSON is nested more than {} deep", kMaxDepth));
      return;
    }
  }
  if (!element_.empty()) element_ += '\n';
  if (in_string_ || !is_open()) finish();
  budget_.require("a JSON record", {.memory_bytes = 3 * static_cast<double>(element_.size())});
  if (element_.size() > LineReader::kMaxLineBytes) {
    throw LimitError(
        fmt::format("the JSON value at line {} is too long; write one record a line", element_line_));
  }
}

void JsonRecords::add_character(char c, std::uint64_t line) {
  const bool structural = !in_string_;
  in_string_ = in_string_ ? escaped_ || c != '"' : c == '"';
  escaped_ = !structural && !escaped_ && c == '\\';
  if (structural && element_.empty() && (c == ' ' || c == '\t' || (c == ',' && depth_ == 0))) return;
  // An array is a list of records unless it starts with a number: then it is one position.
  if (depth_ == 1 && !in_list_ && contains("[{\"]", c) && element_.starts_with('[') &&
      trimmed(element_) == "[") {
    in_list_ = true;
    element_.clear();
  }
  if (structural && (c == '[' || c == '{')) ++depth_;
  const bool closes = structural && (c == ']' || c == '}') && depth_ > 0;
  if (closes) --depth_;
  if (in_list_ && structural && (depth_ == 0 || (depth_ == 1 && c == ','))) {
    end_element();
    in_list_ = depth_ > 0;
    return;
  }
  if (element_.empty()) element_line_ = line;
  element_ += c;
  if (closes && depth_ == 0) end_element();
}

void JsonRecords::end_element() {
  if (element_.empty()) return;
  budget_.require("a JSON record", cost_of_parsing(element_));
  auto record = Record<JsonValue>::of(element_line_, [&] {
    if (auto value = JsonValue::parse(element_)) return std::move(*value);
    throw InputError(quote(trimmed(element_)) + " is not valid JSON");
  });
  element_.clear();
  if (const auto list = record.content ? wrapped_list(*record.content, key_) : std::nullopt) {
    for (const JsonValue& item : *list) ready_.push_back({.line = element_line_, .content = item});
  } else {
    ready_.push_back(std::move(record));
  }
}

void JsonRecords::break_off(const std::string& why) {
  ready_.push_back({.line = element_line_, .error = why});
  element_.clear();
  in_list_ = false;
  finish();
}

void JsonRecords::finish() {
  // The last element of an unclosed list may have been cut short, so it is not trusted.
  if (in_list_) break_off("the JSON array breaks off here");
  end_element();
  depth_ = 0;
  in_string_ = escaped_ = false;
}

std::optional<Record<JsonValue>> JsonRecords::take() {
  if (ready_.empty()) return std::nullopt;
  Record<JsonValue> record = std::move(ready_.front());
  ready_.pop_front();
  return record;
}

}  // namespace chomp
