// The keys of a certificate. These throw RejectedCertificate for one that is missing, or of the wrong kind.
#pragma once

#include <string>
#include <vector>

#include "read/json_value.hpp"

namespace chomp::certificate_json {

[[noreturn]] void reject(const std::string& why);

JsonValue value_at(const JsonValue& object, const char* key);
int as_number(const JsonValue& value, const char* key);
std::vector<JsonValue> as_list(const JsonValue& value, const char* key);
std::vector<int> as_numbers(const JsonValue& value, const char* key);

inline std::vector<JsonValue> list_at(const JsonValue& object, const char* key) {
  return as_list(value_at(object, key), key);
}
inline std::vector<int> numbers_at(const JsonValue& object, const char* key) {
  return as_numbers(value_at(object, key), key);
}

}  // namespace chomp::certificate_json
