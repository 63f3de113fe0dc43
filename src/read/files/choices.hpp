// A policy's choices, as JSON Lines or one JSON array; docs/reference/data.md has the form.
#pragma once

#include "read/files/input_file.hpp"
#include "read/files/line_kinds.hpp"
#include "read/files/record.hpp"
#include "read/json_value.hpp"
#include "read/notation.hpp"

namespace chomp {

inline constexpr std::string_view kChoiceForm = R"(each line is like {"position":[4,4,2],"bite":[2,3]})";

struct Choice {
  Position position;
  /// Nothing for an answer that is no bite.
  std::optional<Bite> bite;
  std::optional<std::string> game;
  std::optional<JsonValue> id;
};

struct ChoiceStyle {
  BiteStyle bites;
  /// That of the environment whose actions the bites may be.
  std::optional<Box> box;
};

/// Each record has the whole time limit, so the budget's clock is restarted.
void for_each_choice(const InputFile& file, ChoiceStyle style, Budget& budget, const Notes& notes,
                     const Visit<Choice>& visit);

}  // namespace chomp
