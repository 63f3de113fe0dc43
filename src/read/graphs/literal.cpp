#include "read/graphs/literal.hpp"

#include <algorithm>

#include "read/graphs/name_syntax.hpp"
#include "read/json_value.hpp"
#include "read/text.hpp"

namespace chomp {
namespace {

class LiteralParser {
 public:
  explicit LiteralParser(Lines lines) : lines_(lines), rest_(lines.front().text) {}

  std::vector<Literal> parse() { return take_items(0, 0).items; }

 private:
  [[noreturn]] void refuse(std::string_view why) const { refuse_line(lines_.front(), why); }

  /// The next character that is no space, or 0 at the end.
  char peek() {
    while ((rest_ = rest_.substr(std::min(rest_.find_first_not_of(" \t\n"), rest_.size()))).empty() &&
           lines_.size() > 1) {
      lines_ = lines_.subspan(1);
      rest_ = lines_.front().text;
    }
    if (rest_.starts_with('\0')) refuse("holds a control character, and is no text");
    return rest_.empty() ? '\0' : rest_.front();
  }

  std::string_view take(std::size_t size) {
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string take_quoted() {
    const char mark = rest_.front();
    std::string text;
    std::size_t end = 1;
    for (; end < rest_.size() && rest_[end] != mark; ++end) {
      if (rest_[end] == '\\' && end + 1 < rest_.size() && contains("\\'\"", rest_[end + 1])) ++end;
      text += rest_[end];
    }
    if (end == rest_.size()) refuse("has a quote that is not closed");
    const std::string_view quoted = take(end + 1);
    // JSON may write é as \u00e9.
    const auto as_json = mark == '"' && contains(quoted, '\\') ? JsonValue::parse(quoted) : std::nullopt;
    return as_json ? as_json->text() : text;
  }

  Literal take_value(int depth) {
    constexpr int kDeepest = 16;
    if (depth > kDeepest) refuse("has brackets nested too deeply");
    Literal value{.line = &lines_.front()};
    if (contains("'\"", rest_.front())) {
      value.text = take_quoted();
      return value;
    }
    value.text = take(rest_.find_first_of(" \t\n,;:=()[]{}"));
    const std::size_t kind = rest_.empty() ? kNowhere : kOpeningBrackets.find(rest_.front());
    if (kind == kNowhere) {
      if (value.text.empty()) refuse("has " + quote(rest_.substr(0, 1)) + " where a name is due");
      return value;
    }
    take(1);
    Literal group = take_items(kClosingBrackets[kind], depth + 1);
    group.line = value.line;
    group.bracket = kOpeningBrackets[kind];
    const bool is_call_of_one = !value.text.empty() && group.items.size() == 1;
    return is_call_of_one ? std::move(group.items.front()) : std::move(group);
  }

  /// "edges = [...]" and "Edges: [...]" stand for their values, and a call's "loops=False" for nothing.
  std::optional<Literal> take_unnamed_value(int depth) {
    Literal value = take_value(depth);
    if (peek() != '=' && (peek() != ':' || depth > 0)) return value;
    take(1);
    if (peek() == 0) refuse("ends with no value");
    value = take_value(depth);
    return depth > 0 ? std::nullopt : std::optional(std::move(value));
  }

  Literal take_items(char closing, int depth) {
    Literal group;
    bool has_commas = false;
    bool has_names_side_by_side = false;
    std::size_t colons = 0;
    for (bool follows_name = false; peek() != closing;) {
      if (peek() == 0) refuse("ends before its brackets are closed");
      if (contains(",;", peek())) {
        take(1);
        has_commas = true;
        follows_name = false;
        continue;
      }
      auto value = take_unnamed_value(depth);
      if (!value) continue;
      Literal& item = *value;
      const bool is_key = peek() == ':' && closing == '}' && group.items.size() == 2 * colons;
      if (is_key) take(1);
      colons += is_key ? 1 : 0;
      has_names_side_by_side = has_names_side_by_side || (follows_name && !item.is_group());
      follows_name = !item.is_group() && !is_key;
      group.items.push_back(std::move(item));
    }
    if (has_commas && has_names_side_by_side) refuse("lacks a comma; a name with spaces needs quotes here");
    if (colons > 0 && group.items.size() != 2 * colons)
      refuse("closes a dictionary that lacks a key or a value");
    group.is_dictionary = colons > 0 || (closing == '}' && group.items.empty());
    take(1);
    return group;
  }

  Lines lines_;  // The first is the one being read.
  std::string_view rest_;
};

}  // namespace

std::string Literal::name() const {
  if (!is_group()) return text;
  std::string whole(1, bracket);
  for (const Literal& item : items) whole.append(&item == items.data() ? "" : ", ").append(item.name());
  return whole + kClosingBrackets[kOpeningBrackets.find(bracket)];
}

const Literal* Literal::member(std::string_view key) const {
  for (std::size_t index = 0; is_dictionary && index < items.size(); index += 2) {
    if (lowercase(items[index].text) == key) return &items[index + 1];
  }
  return nullptr;
}

std::vector<Literal> parse_literals(Lines lines) { return LiteralParser(lines).parse(); }

}  // namespace chomp
