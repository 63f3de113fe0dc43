#include "read/files/json_records.hpp"

#include <fmt/format.h>

#include <utility>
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

struct JsonCutter {
  const Budget& budget;
  const std::string& key;
  const Visit<JsonValue>& visit;
  int depth = 0;
  bool in_string = false;
  bool is_escaped = false;
  bool in_list = false;  ///< The outermost value is an array of records, each cut out by itself.
  std::string element;
  std::uint64_t line = 0;  ///< Where the element starts.

  void add(char c, std::uint64_t its_line) {
    const bool is_structure = !in_string;
    in_string = in_string ? is_escaped || c != '"' : c == '"';
    is_escaped = !is_structure && !is_escaped && c == '\\';
    if (is_structure && element.empty() && (c == ' ' || c == '\t' || (c == ',' && depth == 0))) return;
    // An array is a list of records unless it starts with a number: then it is one position.
    if (depth == 1 && !in_list && contains("[{\"]", c) && element.starts_with('[') &&
        trimmed(element) == "[") {
      in_list = true;
      element.clear();
    }
    const bool closes = is_structure && (c == ']' || c == '}') && depth > 0;
    depth += (is_structure && (c == '[' || c == '{') ? 1 : 0) - (closes ? 1 : 0);
    if (in_list && is_structure && (depth == 0 || (depth == 1 && c == ','))) {
      in_list = depth > 0;
      end_element();
      return;
    }
    if (element.empty()) line = its_line;
    element += c;
    if (closes && depth == 0) end_element();
  }

  void end_element() {
    if (element.empty()) return;
    budget.require("a JSON record", cost_of_parsing(element));
    auto record = Record<JsonValue>::of(line, [text = std::exchange(element, {})] {
      if (auto value = JsonValue::parse(text)) return std::move(*value);
      throw InputError(quote(trimmed(text)) + " is not valid JSON");
    });
    const auto list = record.content ? wrapped_list(*record.content, key) : std::nullopt;
    if (list) {
      for (const JsonValue& item : *list) visit({.line = line, .content = item});
    } else {
      visit(std::move(record));
    }
  }
};

}  // namespace

bool starts_json(std::string_view line) {
  line = trimmed(line);
  if (!line.starts_with('[') && !line.starts_with('{')) return false;
  const std::string_view rest = trimmed(line.substr(1));
  const bool is_infinite_board = line.starts_with("[\"w\"") || line.starts_with("[\"w^");
  return rest.empty() || (rest.front() == '"' && !is_infinite_board) ||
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

void read_json_records(Line line, LineReader& lines, const std::string& key, const Visit<JsonValue>& visit) {
  JsonCutter cutter{.budget = lines.budget(), .key = key, .visit = visit};
  for (std::optional<Line> next = std::move(line); next; next = lines.next()) {
    // A broken line of JSON Lines must not swallow the next one.
    if (next->text.starts_with('{') && cutter.element.starts_with("{\"") && !cutter.in_list &&
        !awaits_record(cutter.element)) {
      lines.put_back(std::move(*next));
      break;
    }
    for (const char c : trimmed(next->text)) cutter.add(c, next->number);
    if (cutter.depth > kMaxDepth) cutter.in_list = false;
    if (cutter.in_string || cutter.depth == 0 || cutter.depth > kMaxDepth) break;
    if (!cutter.element.empty()) cutter.element += '\n';
    lines.budget().require("a JSON record", {.memory_bytes = 3 * static_cast<double>(cutter.element.size())});
    if (cutter.element.size() > LineReader::kMaxLineBytes)
      throw LimitError(
          fmt::format("the JSON value at line {} is too long; write one record a line", cutter.line));
  }
  // The last element of an unclosed list may have been cut short, so it is not trusted.
  cutter.in_list ? visit({.line = cutter.line, .error = "the JSON array breaks off here"})
                 : cutter.end_element();
}

}  // namespace chomp
