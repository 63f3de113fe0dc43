#include "commands/spelling.hpp"

#include <algorithm>
#include <ranges>

namespace chomp {
namespace {

std::string with_underscores(std::string_view name) {
  std::string word(name);
  std::ranges::replace_if(word, [](char c) { return c == '-' || c == ' '; }, '_');
  return word;
}

/// "chomp table build", "/api/analyze" or "chomp.table_build".
std::string spelled_command(const std::string& name, Spelling spelling) {
  if (spelling == Spelling::kPython) return "chomp." + with_underscores(name);
  return (spelling == Spelling::kUrl && !find_command(name)->is_local ? "/api/" : "chomp ") + name;
}

std::string spelled_parameter(const Message::Mention& mention, const Command* command, Spelling spelling) {
  const Parameter* own = command == nullptr ? nullptr : command->parameter(mention.name);
  for (const Command& any : all_commands()) {
    if (command == nullptr && own == nullptr) own = any.parameter(mention.name);
  }
  const std::string word = spelled(own == nullptr ? Parameter{.name = mention.name} : *own, spelling);
  return mention.value.empty() ? word
                               : word + (spelling == Spelling::kCommandLine ? " " : "=") + mention.value;
}

}  // namespace

std::string spelled(const Parameter& parameter, Spelling spelling) {
  if (spelling == Spelling::kUrl) return std::string(parameter.name);
  if (spelling == Spelling::kPython)
    return with_underscores(parameter.keyword.empty() ? parameter.name : parameter.keyword);
  return parameter.is_positional() ? std::string(parameter.value) : "--" + std::string(parameter.name);
}

std::string spelled(const Message& message, const Command* command, Spelling spelling) {
  std::string text = message;
  for (const Message::Mention& mention : message.mentions() | std::views::reverse) {
    text.replace(mention.start, mention.size,
                 mention.is_command ? spelled_command(mention.name, spelling)
                                    : spelled_parameter(mention, command, spelling));
  }
  return text;
}

}  // namespace chomp
