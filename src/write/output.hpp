#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <concepts>
#include <cstring>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "runtime/message.hpp"

namespace chomp {

/// A buffer of bytes on their way to a front end.
class Output {
 public:
  using Drain = std::function<void(std::string_view)>;
  using Speller = std::string (*)(const Message&);

  /// The drain gets the bytes whenever the buffer is full, and may throw. With none, all bytes are kept.
  explicit Output(Drain drain = nullptr) : drain_(std::move(drain)) {}

  /// For the messages among a reply's fields. With none, they keep the command line's words.
  Speller speller = nullptr;

  /// Inlined, the copy of a literal is a store or two.
  [[gnu::always_inline]] void write(std::string_view text) {
    std::char_traits<char>::copy(room_for(text.size()), text.data(), text.size());
    used_ += text.size();
  }
  [[gnu::always_inline]] void put(char c) {
    *room_for(1) = c;
    ++used_;
  }
  /// fill(start) writes at most so many bytes, and returns their end.
  template <typename Fill>
  [[gnu::always_inline]] void write_by(std::size_t most, const Fill& fill) {
    used_up_to(fill(room_for(most)));
  }
  template <std::integral Number>
  void number(Number value) {
    used_up_to(put_digits(room_for(kMostDigits), value));
  }
  /// The separator has one character or two.
  template <std::integral Number>
  void numbers(std::span<const Number> values, std::string_view separator) {
    constexpr std::size_t kAtOnce = 64;
    // A copy, since the compiler must assume that each store may change the original.
    const std::array signs{separator.front(), separator.back()};
    for (std::size_t index = 0; index < values.size();) {
      char* end = room_for(kAtOnce * (kMostDigits + 2));
      for (const std::size_t last = std::min(index + kAtOnce, values.size()); index < last; ++index) {
        std::memcpy(end, signs.data(), signs.size());
        end = put_digits(end + (index > 0 ? separator.size() : 0), values[index]);
      }
      used_up_to(end);
    }
  }
  template <typename... Args>
  void print(fmt::format_string<Args...> format, Args&&... args) {
    write(fmt::format(format, std::forward<Args>(args)...));
  }

  void flush();
  /// What has not been drained.
  [[nodiscard]] std::string_view text() const { return {buffer_.data(), used_}; }
  void clear() { used_ = 0; }

 private:
  static constexpr std::size_t kMostDigits = 20;
  static constexpr auto kDigits = [] {
    std::array<std::array<char, 2>, 100> digits{};
    for (std::size_t value = 0; value < digits.size(); ++value)
      digits[value] = {static_cast<char>('0' + (value < 10 ? value : value / 10)),
                       static_cast<char>('0' + (value % 10))};
    return digits;
  }();

  /// Most numbers are short rows, which this writes with no branch on their size.
  template <std::integral Number>
  static char* put_digits(char* start, Number value) {
    if (std::cmp_less(value, 0) || value >= 100) return std::to_chars(start, start + kMostDigits, value).ptr;
    std::memcpy(start, kDigits[static_cast<std::size_t>(value)].data(), 2);
    return start + (value >= 10 ? 2 : 1);
  }
  void used_up_to(const char* end) { used_ = static_cast<std::size_t>(end - buffer_.data()); }
  [[gnu::always_inline]] char* room_for(std::size_t bytes) {
    if (bytes > buffer_.size() - used_) make_room(bytes);
    return buffer_.data() + used_;
  }
  void make_room(std::size_t bytes);

  Drain drain_;
  std::string buffer_;
  std::size_t used_ = 0;
};

}  // namespace chomp
