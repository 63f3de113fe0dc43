#pragma once

#include "planner/plan.hpp"
#include "write/reply.hpp"

namespace chomp {

/// The reply to a dry run: what the plans cost together, and then each of them.
Reply plans_reply(const Plans& plans);

}  // namespace chomp
