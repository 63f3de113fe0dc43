#include "write/question.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "chomp/error.hpp"
#include "read/text.hpp"

namespace chomp {

void Question::allow_only(std::initializer_list<std::string_view> names) const {
  for (const auto& [name, value] : parameters) {
    if (std::ranges::find(names, name) == names.end())
      throw InputError(fmt::format("{} takes {}, and not {}", command, fmt::join(names, ", "), quote(name)));
  }
}

std::vector<std::string> Question::all(std::string_view name) const {
  std::vector<std::string> values;
  for (const auto& [key, value] : parameters) {
    if (key == name) values.push_back(value);
  }
  return values;
}

std::optional<std::string> Question::one(std::string_view name) const {
  std::vector<std::string> values = all(name);
  if (values.size() > 1) throw InputError(fmt::format("{} is given more than once", name));
  return values.empty() ? std::nullopt : std::optional(std::move(values.front()));
}

std::string Question::required(std::string_view name) const {
  std::optional<std::string> value = one(name);
  if (!value) throw InputError(fmt::format("{} needs the parameter {}", command, name));
  return std::move(*value);
}

bool Question::flag(std::string_view name) const {
  const std::string value = lowercase(one(name).value_or("false"));
  if (value == "0" || value == "false") return false;
  if (value.empty() || value == "1" || value == "true") return true;
  throw InputError(fmt::format("{}, {}, is neither true nor false", name, quote(value)));
}

int Question::count(std::string_view name, int usual, int most) const {
  const std::optional<std::string> text = one(name);
  const std::int64_t number = text ? parse_whole_number(*text, std::string(name)) : usual;
  if (number > most) throw InputError(fmt::format("{} may be at most {}, not {}", name, most, number));
  return static_cast<int>(number);
}

}  // namespace chomp
