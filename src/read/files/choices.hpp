// A policy's choices, as JSON Lines or one JSON array; docs/data.md has the form.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "chomp/error.hpp"
#include "read/files/input_file.hpp"
#include "read/notation.hpp"

namespace chomp {

inline constexpr std::string_view kChoiceForm = R"(each line is like {"position":[4,4,2],"bite":[2,3]})";

struct Choice {
  Position position;
  Bite bite;
  std::optional<std::string> game;
};

/// Gets the place, such as "a.jsonl, line 3", of a record that could not be read or visited. The error is an
/// InputError or a LimitError.
using ChoiceFault = std::function<void(const std::string& place, const Error& error)>;

/// Each record has the whole time limit, so the budget's clock is restarted.
void for_each_choice(const InputFile& file, BiteStyle style, Budget& budget,
                     const std::function<void(const Choice&)>& visit, const ChoiceFault& on_fault);

}  // namespace chomp
