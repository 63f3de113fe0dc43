#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <concepts>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace chomp {

/// A buffer of bytes on their way to a front end.
class Output {
 public:
  using Drain = std::function<void(std::string_view)>;

  /// The drain gets the bytes whenever the buffer is full, and may throw. With none, all bytes are kept.
  explicit Output(Drain drain = nullptr) : drain_(std::move(drain)) {}

  void write(std::string_view text) { used_ += text.copy(room_for(text.size()), text.size()); }
  void put(char c) {
    *room_for(1) = c;
    ++used_;
  }
  template <std::integral Number>
  void number(Number value) {
    used_up_to(put_digits(room_for(kMostDigits), value));
  }
  /// The separator has one character or two.
  template <std::integral Number>
  void numbers(std::span<const Number> values, std::string_view separator) {
    constexpr std::size_t kAtOnce = 64;
    for (std::size_t index = 0; index < values.size();) {
      char* end = room_for(kAtOnce * (kMostDigits + 2));
      for (const std::size_t last = std::min(index + kAtOnce, values.size()); index < last; ++index) {
        end[0] = separator.front();
        end[1] = separator.back();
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

  /// Most numbers are short rows, which this writes with no branch on their size.
  template <std::integral Number>
  static char* put_digits(char* start, Number value) {
    if (std::cmp_less(value, 0) || value >= 100) return std::to_chars(start, start + kMostDigits, value).ptr;
    start[0] = static_cast<char>('0' + (value / 10));
    start += value >= 10 ? 1 : 0;
    start[0] = static_cast<char>('0' + (value % 10));
    return start + 1;
  }
  void used_up_to(const char* end) { used_ = static_cast<std::size_t>(end - buffer_.data()); }
  char* room_for(std::size_t bytes) {
    if (bytes > buffer_.size() - used_) make_room(bytes);
    return buffer_.data() + used_;
  }
  void make_room(std::size_t bytes);

  Drain drain_;
  std::string buffer_;
  std::size_t used_ = 0;
};

}  // namespace chomp
