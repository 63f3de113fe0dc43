#pragma once

#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace chomp {

/// Words for the user. As a string it spells parameters and commands as the command line does. It also keeps
/// where it names each, so that another front end can put its own word there. Change it only by appending.
class Message : public std::string {
 public:
  struct Mention {
    std::size_t start = 0;
    std::size_t size = 0;
    std::string name;   ///< "time-limit", or "table build"
    std::string value;  ///< A parameter may have one.
    bool is_command = false;
  };

  Message() = default;
  /// Plain text names nothing, whatever it looks like.
  Message(std::string text) : std::string(std::move(text)) {}
  Message(const char* text) : std::string(text) {}
  /// "--time-limit", or "--time-limit 30"
  static Message parameter(std::string_view name, std::string_view value = "");
  /// "chomp table build"
  static Message command(std::string_view name);

  /// In the order of the text.
  [[nodiscard]] const std::vector<Mention>& mentions() const { return mentions_; }
  [[nodiscard]] bool names(std::string_view parameter) const;

  using std::string::operator+=;
  Message& operator+=(const Message& more);
  /// A template, so that it fits better than std::string's own, which would drop the mentions.
  template <typename Left, typename Right>
    requires(std::same_as<std::decay_t<Left>, Message> || std::same_as<std::decay_t<Right>, Message>)
  friend Message operator+(Left&& left, Right&& right) {
    Message sum;
    sum += std::forward<Left>(left);
    sum += std::forward<Right>(right);
    return sum;
  }

 private:
  std::vector<Mention> mentions_;
};

}  // namespace chomp
