#pragma once

#include <cstdint>
#include <optional>

#include "teach/defence_walk.hpp"
#include "teach/grader.hpp"
#include "write/words.hpp"

namespace chomp {

/// `skipped` counts the records that could not be graded. Without it the reply has no such field.
Reply grades_reply(const Grades& grades, std::optional<std::uint64_t> skipped, const ReplyStyle& style);

Reply defences_reply(const DefenceVerdict& verdict, BiteStyle style);

}  // namespace chomp
