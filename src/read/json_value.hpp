// Small JSON objects that people may have edited. These throw InputError.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

namespace chomp {

nlohmann::json parse_json_object(std::string_view text);
/// Keys match in any case. Null if there is none.
const nlohmann::json* find_member(const nlohmann::json& object, std::string_view key);
const nlohmann::json& required_member(const nlohmann::json& object, std::string_view key);
/// A string as it is, and any other value as someone would type it.
std::string text_of(const nlohmann::json& value);

}  // namespace chomp
