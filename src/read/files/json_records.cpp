#include "read/files/json_records.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "read/json_value.hpp"
#include "read/notation.hpp"
#include "read/text.hpp"

namespace chomp {
namespace {

constexpr int kMaxDepth = 64;

Position position_in(const JsonValue& value, const std::string& key, Notation notation,
                     const Budget& budget) {
  if (value.is_object()) {
    const auto inner = value.member(key);
    if (!inner) throw InputError(fmt::format("the object has no {}; --column names another key", quote(key)));
    return position_in(*inner, key, notation, budget);
  }
  if (value.is_null()) throw InputError("there is no board: the position is null");
  return parse_position(value.text(), notation, budget);
}

/// The records of an object such as {"positions": [...]}.
std::optional<std::vector<JsonValue>> wrapped_list(const JsonValue& value, const std::string& key) {
  const auto list = value.member(key) ? std::nullopt : value.member(key + "s");
  return list ? list->items() : std::nullopt;
}

/// Whether the text breaks off where a list would go on with its next record.
bool awaits_record(std::string_view text) {
  return text.ends_with("},\n") || text.ends_with("],\n") ||
         (text.ends_with("[\n") && text.find("s\"") != std::string_view::npos);
}

}  // namespace

bool starts_json(std::string_view line) {
  line = trimmed(line);
  if (!line.starts_with('[') && !line.starts_with('{')) return false;
  const std::string_view rest = trimmed(line.substr(1));
  return rest.empty() || rest.front() == '"' ||
         (line.front() == '[' && (rest.front() == '[' || rest.front() == '{'));
}

void JsonRecords::add_line(const Line& line, std::deque<Record>& records) {
  const std::string_view text = trimmed(line.text);
  // A broken line of JSON Lines must not swallow the next one.
  if (is_open() && line.text.starts_with('{') && element_.starts_with("{\"") && !in_list_ &&
      !awaits_record(element_)) {
    finish(records);
  }
  for (const char c : text) add_character(c, line.number, records);
  if (!element_.empty()) element_ += '\n';
  if (in_string_ || !is_open()) finish(records);
  budget_.require("a JSON record", {.memory_bytes = 3 * static_cast<double>(element_.size())});
  if (element_.size() > LineReader::kMaxLineBytes) {
    throw LimitError(
        fmt::format("the JSON value at line {} is too long; write one position a line", element_line_));
  }
}

void JsonRecords::add_character(char c, std::uint64_t line, std::deque<Record>& records) {
  const bool structural = !in_string_;
  in_string_ = in_string_ ? escaped_ || c != '"' : c == '"';
  escaped_ = !structural && !escaped_ && c == '\\';
  if (structural && element_.empty() && (c == ' ' || c == '\t' || (c == ',' && depth_ == 0))) return;
  // An array is a list of records unless it starts with a number: then it is one position.
  if (depth_ == 1 && trimmed(element_) == "[" && !in_list_ && (c == '[' || c == '{' || c == '"')) {
    in_list_ = true;
    element_.clear();
  }
  if (structural && (c == '[' || c == '{') && ++depth_ > kMaxDepth) {
    throw InputError(fmt::format("line {}: the JSON is nested too deeply", line));
  }
  const bool closes = structural && (c == ']' || c == '}') && depth_ > 0;
  if (closes) --depth_;
  if (in_list_ && structural && (depth_ == 0 || (depth_ == 1 && c == ','))) {
    end_element(records);
    in_list_ = depth_ > 0;
    return;
  }
  if (element_.empty()) element_line_ = line;
  element_ += c;
  if (closes && depth_ == 0) end_element(records);
}

void JsonRecords::end_element(std::deque<Record>& records) {
  if (element_.empty()) return;
  budget_.require("a JSON record", cost_of_parsing(element_));
  const auto value = JsonValue::parse(element_);
  const auto add = [&](const std::optional<JsonValue>& record) {
    records.push_back(make_record(element_line_, [&] {
      if (!record) throw InputError(quote(trimmed(element_)) + " is not valid JSON");
      return position_in(*record, key_, notation_, budget_);
    }));
  };
  if (const auto list = value ? wrapped_list(*value, key_) : std::nullopt) {
    for (const JsonValue& record : *list) {
      add(record);
      if (const auto& position = records.back().position)
        budget_.hold("the list of positions", bytes_of_rows(position->rows()));
    }
  } else {
    add(value);
  }
  element_.clear();
}

void JsonRecords::finish(std::deque<Record>& records) {
  // The last element of an unclosed list may have been cut short, so it is not trusted.
  if (in_list_) {
    records.push_back(
        make_record(element_line_, []() -> Position { throw InputError("the JSON array breaks off here"); }));
    element_.clear();
  }
  end_element(records);
  depth_ = 0;
  in_string_ = escaped_ = in_list_ = false;
}

}  // namespace chomp
