#pragma once

#include "teach/tasks.hpp"
#include "write/reply.hpp"

namespace chomp {

/// It has fields alone.
Reply task_reply(const Task& task);

}  // namespace chomp
