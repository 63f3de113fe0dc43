#pragma once

#include "chomp/context.hpp"
#include "write/reply.hpp"

namespace chomp {

/// The reply to a dry run.
Reply estimate_reply(const Estimate& estimate);

}  // namespace chomp
