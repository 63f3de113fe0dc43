#pragma once

#include <functional>
#include <string>

#include "write/reply.hpp"

namespace chomp {

/// One object, with no line end.
std::string json_text(const std::function<void(Tree&)>& fields);

}  // namespace chomp
