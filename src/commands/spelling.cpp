#include "commands/spelling.hpp"

#include <algorithm>

#include "read/text.hpp"

namespace chomp {
namespace {

std::string with_underscores(std::string_view name) {
  std::string word(name);
  std::ranges::replace_if(word, [](char c) { return c == '-' || c == ' '; }, '_');
  return word;
}

std::string_view first_word(std::string_view text) {
  const auto is_in_word = [](char c) { return is_letter(c) || is_digit(c) || c == '-'; };
  return {text.begin(), std::ranges::find_if_not(text, is_in_word)};
}

/// Takes "--name" off the front, and with it the value in "--time-limit 30", which other front ends write
/// with "=".
std::string take_option(std::string_view& text, const Command* command, Spelling spelling) {
  const Parameter other{.name = first_word(text.substr(2))};
  const Parameter* own = command == nullptr ? nullptr : command->parameter(other.name);
  for (const Command& any : all_commands()) {
    if (command == nullptr && own == nullptr) own = any.parameter(other.name);
  }
  const Parameter& parameter = own == nullptr ? other : *own;
  text.remove_prefix(2 + parameter.name.size());
  const std::string_view next = text.starts_with(' ') ? first_word(text.substr(1)) : "";
  const bool has_value = !next.empty() && (is_digit(next.front()) || next == parameter.value ||
                                           std::ranges::count(parameter.choices, next) > 0);
  if (!has_value || spelling == Spelling::kCommandLine) return spelled(parameter, spelling);
  text.remove_prefix(1);
  return spelled(parameter, spelling) + "=";
}

/// Takes text in quotes off the front.
std::string take_quoted(std::string_view& text, Spelling spelling) {
  constexpr std::string_view kProgram = "'chomp ";
  const std::string_view quoted = text.substr(0, std::min(text.find('\'', 1), text.size() - 1) + 1);
  text.remove_prefix(quoted.size());
  const Command* named =
      quoted.starts_with(kProgram) ? find_command(trimmed(quoted.substr(kProgram.size()), "'")) : nullptr;
  return named == nullptr ? std::string(quoted) : "'" + spelled(*named, spelling) + "'";
}

}  // namespace

std::string spelled(const Parameter& parameter, Spelling spelling) {
  if (spelling == Spelling::kUrl) return std::string(parameter.name);
  if (spelling == Spelling::kPython)
    return with_underscores(parameter.keyword.empty() ? parameter.name : parameter.keyword);
  return parameter.is_positional() ? std::string(parameter.value) : "--" + std::string(parameter.name);
}

std::string spelled(const Command& command, Spelling spelling) {
  if (spelling == Spelling::kPython) return "chomp." + with_underscores(command.name);
  return (spelling == Spelling::kUrl && !command.is_local ? "/api/" : "chomp ") + std::string(command.name);
}

std::string respelled(std::string_view message, const Command* command, Spelling spelling) {
  std::string text;
  while (!message.empty()) {
    const bool starts_word = text.empty() || text.back() == ' ' || text.back() == '(';
    if (starts_word && message.starts_with('\'')) {
      text += take_quoted(message, spelling);
    } else if (starts_word && message.starts_with("--") && message.size() > 2 && is_letter(message[2])) {
      text += take_option(message, command, spelling);
    } else {
      text += message.front();
      message.remove_prefix(1);
    }
  }
  return text;
}

}  // namespace chomp
