#pragma once

#include "teach/grader.hpp"
#include "write/json.hpp"

namespace chomp {

Json grades_json(const Grades& grades, const ReplyStyle& options);

}  // namespace chomp
