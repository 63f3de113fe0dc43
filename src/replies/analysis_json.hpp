#pragma once

#include <string>

#include "chomp/analysis.hpp"
#include "replies/words.hpp"

namespace chomp {

std::string analysis_json(const Position& position, const Analysis& analysis, const ReplyStyle& options);

}  // namespace chomp
