#include "read/json_value.hpp"

#include <fmt/core.h>

#include "chomp/error.hpp"
#include "read/text.hpp"

namespace chomp {

nlohmann::json parse_json_object(std::string_view text) {
  // Writing a value out again takes stack for each level.
  const auto refuse_depth = [](int depth, nlohmann::json::parse_event_t /*event*/,
                               const nlohmann::json& /*value*/) {
    constexpr int kDeepest = 64;
    if (depth > kDeepest) throw InputError("its JSON is nested more than 64 deep");
    return true;
  };
  nlohmann::json value = nlohmann::json::parse(text, refuse_depth, false);
  if (!value.is_object()) throw InputError(fmt::format("{} is no whole JSON object", quote(trimmed(text))));
  return value;
}

const nlohmann::json* find_member(const nlohmann::json& object, std::string_view key) {
  for (auto item = object.begin(); item != object.end(); ++item) {
    if (lowercase(trimmed(item.key())) == key) return &*item;
  }
  return nullptr;
}

const nlohmann::json& required_member(const nlohmann::json& object, std::string_view key) {
  const nlohmann::json* value = find_member(object, key);
  if (value == nullptr || value->is_null()) throw InputError(fmt::format("the object has no {}", quote(key)));
  return *value;
}

std::string text_of(const nlohmann::json& value) {
  if (value.is_string()) return value.get<std::string>();
  std::string text = value.dump();
  std::erase(text, '"');
  return text;
}

}  // namespace chomp
