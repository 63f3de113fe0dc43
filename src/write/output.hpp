#pragma once

#include <fmt/core.h>

#include <charconv>
#include <functional>
#include <span>
#include <string>
#include <string_view>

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
    constexpr std::size_t kMostDigits = 20;
    char* const start = room_for(kMostDigits);
    used_ += static_cast<std::size_t>(std::to_chars(start, start + kMostDigits, value).ptr - start);
  }
  template <std::integral Number>
  void numbers(std::span<const Number> values, std::string_view separator) {
    for (const Number& value : values) {
      for (const char c : &value == values.data() ? std::string_view() : separator) put(c);
      number(value);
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
