// JSON that people may have edited. The library that parses it is slow to compile, so only json_value.cpp
// includes it.
#pragma once

#include <cstdint>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chomp {

class JsonValue {
 public:
  /// Nothing unless the text is one whole value. Throws InputError if it is nested more than 64 deep.
  static std::optional<JsonValue> parse(std::string_view text);
  /// Throws InputError for anything but an object.
  static JsonValue parse_object(std::string_view text);

  [[nodiscard]] bool is_null() const;
  [[nodiscard]] bool is_object() const;
  [[nodiscard]] bool is_string() const;
  /// Keys match in any case. Nothing if there is none, or this is no object.
  [[nodiscard]] std::optional<JsonValue> member(std::string_view key) const;
  /// Throws InputError if it is missing or null.
  [[nodiscard]] JsonValue required_member(std::string_view key) const;
  /// Nothing if this is no array.
  [[nodiscard]] std::optional<std::vector<JsonValue>> items() const;
  /// Nothing for any other value.
  [[nodiscard]] std::optional<std::int64_t> whole_number() const;
  /// A string as it is, and any other value as someone would type it.
  [[nodiscard]] std::string text() const;

 private:
  explicit JsonValue(std::shared_ptr<const nlohmann::json> value) : value_(std::move(value)) {}

  std::shared_ptr<const nlohmann::json> value_;  // It keeps the whole document alive.
};

/// In quotes, and escaped. Bytes that are not UTF-8 are replaced.
std::string json_string(std::string_view text);
/// "null" unless it is finite.
std::string json_number(double number);

}  // namespace chomp
