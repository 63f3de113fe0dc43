#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <optional>
#include <ranges>
#include <span>
#include <string_view>

#include "chomp/position.hpp"
#include "rules/computed.hpp"
#include "runtime/message.hpp"

namespace chomp {

/// Takes a reply's values as they come, as nested objects and lists. A format such as JSON implements the
/// virtual members.
class Tree {
 public:
  virtual ~Tree() = default;

  virtual void open_object() = 0;
  virtual void close_object() = 0;
  virtual void open_list() = 0;
  virtual void close_list() = 0;
  /// A key is the program's own word, and needs no escaping.
  virtual void key(std::string_view name) = 0;
  virtual void null() = 0;
  virtual void boolean(bool value) = 0;
  virtual void integer(std::int64_t value) = 0;
  virtual void count(std::uint64_t value) = 0;
  virtual void real(double value) = 0;
  virtual void text(std::string_view value) = 0;
  virtual void message(const Message& value) = 0;
  virtual void integers(std::span<const std::int64_t> values) = 0;
  virtual void integers(std::span<const int> values) = 0;

  /// Takes numbers, text, messages, reasons, outcomes, bites, positions, and optionals and lists of those; or
  /// a function that writes one value.
  template <typename Value>
  void add(const Value& value) {
    if constexpr (std::invocable<Value>) {
      value();
    } else if constexpr (std::same_as<Value, bool>) {
      boolean(value);
    } else if constexpr (std::signed_integral<Value>) {
      integer(value);
    } else if constexpr (std::unsigned_integral<Value>) {
      count(value);
    } else if constexpr (std::convertible_to<Value, std::string_view>) {
      text(value);
    } else if constexpr (requires { integers(value); }) {
      integers(value);
    } else {
      list(value, [this](const auto& item) { this->add(item); });
    }
  }
  template <typename Value>
  void add(const std::optional<Value>& value) {
    if (value) add(*value);
    if (!value) null();
  }
  template <typename Value>
  void add(const Computed<Value>& value) {
    add(static_cast<const std::optional<Value>&>(value));
  }
  void add(std::nullopt_t /*none*/) { null(); }
  void add(Outcome outcome) { text(outcome == Outcome::kP ? "P" : "N"); }
  void add(Bite bite) { integers(std::array{bite.row, bite.column}); }
  void add(const Position& position) { integers(position.row_lengths()); }
  void add(const Message& value) { message(value); }
  void add(const Reasons& reasons) {
    object([&] {
      for (const auto& [name, value] : reasons) field(name, value);
    });
  }

  template <typename Value>
  Tree& field(std::string_view name, const Value& value) {
    key(name);
    add(value);
    return *this;
  }

  template <std::invocable WriteFields>
  void object(const WriteFields& write_fields) {
    open_object();
    write_fields();
    close_object();
  }

  /// write(item) adds one value for each item.
  template <std::ranges::range Items, typename Write>
  void list(const Items& items, const Write& write) {
    open_list();
    for (const auto& item : items) write(item);
    close_list();
  }
  template <typename Items, typename Write>
  void list(const std::optional<Items>& items, const Write& write) {
    if (items) list(*items, write);
    if (!items) null();
  }
  template <typename Items, typename Write>
  void list(const Computed<Items>& items, const Write& write) {
    list(static_cast<const std::optional<Items>&>(items), write);
  }

  /// The same as fields.
  template <std::invocable WriteFields>
  Tree& object(std::string_view name, const WriteFields& write_fields) {
    return field(name, [&] { object(write_fields); });
  }
  template <typename Items, typename Write>
  Tree& list(std::string_view name, const Items& items, const Write& write) {
    return field(name, [&] { list(items, write); });
  }
  /// A field that is a list with an object for each item.
  template <typename Items, typename WriteFields>
  Tree& objects(std::string_view name, const Items& items, const WriteFields& write_fields) {
    return list(name, items, [&](const auto& item) { object([&] { write_fields(item); }); });
  }
};

}  // namespace chomp
