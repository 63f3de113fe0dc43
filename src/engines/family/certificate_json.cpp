#include "engines/family/certificate_json.hpp"

#include <fmt/format.h>

#include "chomp/error.hpp"

namespace chomp::certificate_json {

void reject(const std::string& why) { throw RejectedCertificate("the certificate is rejected: " + why); }

JsonValue value_at(const JsonValue& object, const char* key) {
  const auto value = object.member(key);
  if (!value) reject(fmt::format("the key '{}' is missing", key));
  return *value;
}

int as_number(const JsonValue& value, const char* key) {
  constexpr std::int64_t kLargest = 1'000'000'000;
  const auto number = value.whole_number();
  if (!number || *number < -kLargest || *number > kLargest)
    reject(fmt::format("'{}' holds something other than a whole number within a billion", key));
  return static_cast<int>(*number);
}

std::vector<JsonValue> as_list(const JsonValue& value, const char* key) {
  auto list = value.items();
  if (!list) reject(fmt::format("'{}' is no list", key));
  return std::move(*list);
}

std::vector<int> as_numbers(const JsonValue& value, const char* key) {
  std::vector<int> numbers;
  for (const JsonValue& item : as_list(value, key)) numbers.push_back(as_number(item, key));
  return numbers;
}

}  // namespace chomp::certificate_json
