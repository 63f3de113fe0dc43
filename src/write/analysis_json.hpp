#pragma once

#include <string>

#include "chomp/analysis.hpp"
#include "write/words.hpp"

namespace chomp {

std::string analysis_json(const Position& position, const Analysis& analysis, const ReplyStyle& options);

}  // namespace chomp
