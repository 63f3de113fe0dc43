#pragma once

#include <cstdint>
#include <optional>

#include "read/json_value.hpp"
#include "teach/defence_walk.hpp"
#include "teach/grader.hpp"
#include "write/words.hpp"

namespace chomp {

/// `skipped` counts the records that could not be graded. Without it the reply has no such field.
Reply grades_reply(const Grades& grades, std::optional<std::uint64_t> skipped, const ReplyStyle& style);

/// What one record has earned. One that could not be graded has no reward.
struct Reward {
  std::optional<JsonValue> id;
  std::optional<Bite> bite;
  std::optional<int> reward;
};
inline Columns reward_columns() { return {"id", "bite", "reward"}; }
Reply reward_reply(const Reward& reward, BiteStyle style);

Reply defences_reply(const DefenceVerdict& verdict, BiteStyle style);

}  // namespace chomp
