#pragma once

#include <concepts>
#include <optional>
#include <utility>

#include "chomp/error.hpp"

namespace chomp {

/// A value of a game that may not have been computed. A length or a Grundy value of 0 says that a position is
/// P, and so does an empty list of moves. So this has no value_or(), and to read what is missing throws.
template <typename Value>
class Computed {
 public:
  Computed() = default;
  template <std::convertible_to<std::optional<Value>> Given>
    requires(!std::same_as<Given, Computed>)
  Computed(Given value) : value_(std::move(value)) {}

  explicit operator bool() const { return value_.has_value(); }
  /// For the library's types, which show a missing value as such.
  operator const std::optional<Value>&() const { return value_; }

  const Value& operator*() const { return checked(value_); }
  Value& operator*() { return checked(value_); }
  const Value* operator->() const { return &**this; }
  Value* operator->() { return &**this; }
  void reset() { value_.reset(); }

  friend bool operator==(const Computed&, const Computed&) = default;
  /// Without this, std::optional's own comparison would find that two missing values differ.
  friend bool operator==(const Computed& own, const std::optional<Value>& other) {
    return own.value_ == other;
  }
  template <std::convertible_to<Value> Other>
  friend bool operator==(const Computed& own, const Other& other) {
    return own.value_ == other;
  }

 private:
  static auto& checked(auto& value) {
    if (!value) throw Error("a value is needed that was not computed; this is a fault of chomp's");
    return *value;
  }

  std::optional<Value> value_;
};

}  // namespace chomp
