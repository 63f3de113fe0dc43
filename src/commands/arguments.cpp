#include "commands/arguments.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "chomp/error.hpp"
#include "read/files/input_file.hpp"
#include "read/quantities.hpp"
#include "read/text.hpp"

namespace chomp {
namespace {

[[noreturn]] void refuse_unknown(const Command& command, std::string_view name) {
  Message names;
  for (const Parameter& parameter : command.parameters)
    names += (names.empty() ? "" : ", ") + Message::parameter(parameter.name);
  throw InputError(worded("{} has no parameter {}; it takes {}", command.name, quote(name), names));
}

bool is_set(const Parameter& flag, const std::string& value) {
  const std::string word = lowercase(value);
  if (word == "0" || word == "false") return false;
  if (word.empty() || word == "1" || word == "true") return true;
  throw InputError(worded("{}, {}, is neither true nor false", Message::parameter(flag.name), quote(value)));
}

}  // namespace

Arguments::Arguments(const Command& command, Pairs given) : command_(&command) {
  for (auto& [name, value] : given) {
    const Parameter* parameter = command.parameter(name);
    if (parameter == nullptr) refuse_unknown(command, name);
    if (!parameter->is_flag() || is_set(*parameter, value)) add(*parameter, std::move(value));
  }
  check_together();
}

void Arguments::add(const Parameter& parameter, std::string value) {
  if (parameter.form != Parameter::Form::kRepeatable && has(parameter.name))
    throw InputError(Message::parameter(parameter.name) + " is given more than once");
  if (parameter.value == "FILE" || parameter.value == "DIR") require_possible_path(value);
  if (!parameter.choices.empty()) {
    const auto choice = std::ranges::find(parameter.choices, lowercase(trimmed(value)));
    if (choice == parameter.choices.end())
      throw InputError(worded("{}, {}, is not one of {}", Message::parameter(parameter.name), quote(value),
                              fmt::join(parameter.choices, ", ")));
    value = *choice;
  }
  pairs_.emplace_back(parameter.name, std::move(value));
}

void Arguments::check_together() const {
  for (const Parameter& parameter : command_->parameters) {
    if (!has(parameter.name)) {
      if (parameter.is_required)
        throw InputError(
            worded("{} needs the parameter {}", command_->name, Message::parameter(parameter.name)));
      continue;
    }
    if (!parameter.needs.empty() && !has(parameter.needs))
      throw InputError(
          worded("{} needs {}", Message::parameter(parameter.name), Message::parameter(parameter.needs)));
    for (const std::string_view other : parameter.excludes) {
      if (has(other))
        throw InputError(
            worded("give {} or {}, not both", Message::parameter(other), Message::parameter(parameter.name)));
    }
  }
}

bool Arguments::has(std::string_view name) const {
  return std::ranges::any_of(pairs_, [name](const auto& pair) { return pair.first == name; });
}

std::optional<std::string> Arguments::text(std::string_view name) const {
  const auto found = std::ranges::find(pairs_, name, &Pairs::value_type::first);
  return found == pairs_.end() ? std::nullopt : std::optional(found->second);
}

std::string Arguments::text(std::string_view name, std::string_view usual) const {
  return text(name).value_or(std::string(usual));
}

std::vector<std::string> Arguments::all(std::string_view name) const {
  std::vector<std::string> values;
  for (const auto& [key, value] : pairs_) {
    if (key == name) values.push_back(value);
  }
  return values;
}

std::vector<int> Arguments::counts(std::string_view name, int least, int most) const {
  std::vector<int> numbers;
  for (const std::string& value : all(name)) {
    const std::int64_t number = parse_whole_number(value, Message::parameter(name));
    if (number < least || number > most)
      throw InputError(
          worded("{} must be from {} to {}, not {}", Message::parameter(name), least, most, number));
    numbers.push_back(static_cast<int>(number));
  }
  return numbers;
}

std::optional<int> Arguments::count(std::string_view name, int least, int most) const {
  const std::vector<int> numbers = counts(name, least, most);
  return numbers.empty() ? std::nullopt : std::optional(numbers.front());
}

std::optional<std::uint64_t> Arguments::seed() const {
  const auto value = text("seed");
  return value ? std::optional(
                     static_cast<std::uint64_t>(parse_whole_number(*value, Message::parameter("seed"))))
               : std::nullopt;
}

Context Arguments::with_limits(Context context) const {
  constexpr int kMaxThreads = 4096;
  if (const auto threads = count("threads", 1, kMaxThreads))
    context.threads = static_cast<unsigned>(*threads);
  if (const auto memory = text("memory"))
    context.memory_bytes = parse_size(*memory, Message::parameter("memory"));
  if (const auto seconds = text("time-limit"))
    context.time_limit_seconds = parse_seconds(*seconds, Message::parameter("time-limit"));
  return context;
}

}  // namespace chomp
