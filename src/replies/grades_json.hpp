#pragma once

#include "learn/grader.hpp"
#include "replies/json.hpp"

namespace chomp {

Json grades_json(const Grades& grades, const ReplyStyle& options);

}  // namespace chomp
