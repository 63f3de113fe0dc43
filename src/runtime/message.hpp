#pragma once

#include <fmt/format.h>

#include <initializer_list>
#include <map>
#include <stdexcept>

#include "chomp/message.hpp"

namespace chomp {

/// Why values are unknown, by their keys.
using Reasons = std::map<std::string, Message>;

/// The program's own words, with so many gaps. Only a literal converts to it, so users' text never does.
template <std::size_t kGaps>
struct MessageForm {
  consteval MessageForm(const char* literal) : text(literal) {
    std::size_t gaps = 0;
    for (std::size_t at = 0; at < text.size(); ++at) gaps += text.substr(at, 2) == "{}" ? 1U : 0U;
    if (gaps != kGaps) throw std::logic_error("each {} needs one argument");
  }
  std::string_view text;
};

Message filled_form(std::string_view form, std::initializer_list<Message> fillings);

/// As fmt::format(), but "{--header}", "{--read-as edges}" and "{chomp table build}" name a parameter or a
/// command, and an argument that is a Message keeps what it names. "{}" takes no options.
template <typename... Args>
Message worded(MessageForm<sizeof...(Args)> form, Args&&... args) {
  [[maybe_unused]] const auto filling = []<typename Arg>(Arg&& arg) -> Message {
    if constexpr (std::convertible_to<Arg, Message>) {
      return std::forward<Arg>(arg);
    } else {
      return fmt::format("{}", std::forward<Arg>(arg));
    }
  };
  return filled_form(form.text, {filling(std::forward<Args>(args))...});
}

}  // namespace chomp
