#include "read/json_value.hpp"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "chomp/error.hpp"
#include "read/text.hpp"

namespace chomp {
namespace {

/// Writing a value out again takes stack for each level.
void refuse_depth(std::string_view text) {
  constexpr int kDeepest = 64;
  int depth = 0;
  bool in_string = false;
  for (std::size_t index = 0; index < text.size(); ++index) {
    const char c = text[index];
    if (in_string && c == '\\') ++index;
    if (c == '"') in_string = !in_string;
    if (!in_string && (c == ']' || c == '}')) --depth;
    if (!in_string && (c == '[' || c == '{') && ++depth > kDeepest)
      throw InputError("its JSON is nested more than 64 deep");
  }
}

}  // namespace

std::optional<JsonValue> JsonValue::parse(std::string_view text) {
  refuse_depth(text);
  auto value = std::make_shared<const nlohmann::json>(nlohmann::json::parse(text, nullptr, false));
  return value->is_discarded() ? std::nullopt : std::optional(JsonValue(std::move(value)));
}

JsonValue JsonValue::parse_object(std::string_view text) {
  const auto value = parse(text);
  if (!value || !value->is_object())
    throw InputError(fmt::format("{} is no whole JSON object", quote(trimmed(text))));
  return *value;
}

bool JsonValue::is_null() const { return value_->is_null(); }
bool JsonValue::is_object() const { return value_->is_object(); }

bool JsonValue::is_string() const { return value_->is_string(); }

std::optional<JsonValue> JsonValue::member(std::string_view key) const {
  if (!is_object()) return std::nullopt;
  for (const auto& [name, value] : value_->get_ref<const nlohmann::json::object_t&>()) {
    if (lowercase(trimmed(name)) == key) return JsonValue({value_, &value});
  }
  return std::nullopt;
}

JsonValue JsonValue::required_member(std::string_view key) const {
  const auto value = member(key);
  if (!value || value->is_null()) throw InputError(fmt::format("the object has no {}", quote(key)));
  return *value;
}

std::optional<std::vector<JsonValue>> JsonValue::items() const {
  if (!value_->is_array()) return std::nullopt;
  std::vector<JsonValue> all;
  all.reserve(value_->size());
  for (const nlohmann::json& item : *value_) all.push_back(JsonValue({value_, &item}));
  return all;
}

std::optional<std::int64_t> JsonValue::whole_number() const {
  if (!value_->is_number()) return std::nullopt;
  // Many programs write 5 as 5.0. Past 10¹⁵ such a number may have lost digits.
  const auto number = value_->get<double>();
  const bool fits =
      value_->is_number_integer() ? number < 9e18 : std::abs(number) < 1e15 && number == std::floor(number);
  return fits ? std::optional(value_->get<std::int64_t>()) : std::nullopt;
}

std::string JsonValue::text() const {
  if (value_->is_string()) return value_->get<std::string>();
  if (const auto number = whole_number()) return std::to_string(*number);
  std::string typed = value_->dump();
  std::erase(typed, '"');
  return typed;
}

std::string json_string(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string json_number(double number) { return nlohmann::json(number).dump(); }

}  // namespace chomp
