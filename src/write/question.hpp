#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace chomp {

/// A command and its options, as the server and the Python package ask them. Members throw InputError.
struct Question {
  std::string command;
  std::vector<std::pair<std::string, std::string>> parameters;

  /// So that a misspelt parameter is never passed over.
  void allow_only(std::initializer_list<std::string_view> names) const;
  [[nodiscard]] std::vector<std::string> all(std::string_view name) const;
  [[nodiscard]] std::optional<std::string> one(std::string_view name) const;
  [[nodiscard]] std::string required(std::string_view name) const;
  /// It is set by no value, 1 or true.
  [[nodiscard]] bool flag(std::string_view name) const;
  [[nodiscard]] int count(std::string_view name, int usual, int most) const;
};

}  // namespace chomp
