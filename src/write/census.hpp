#pragma once

#include "questions/census/length_census.hpp"
#include "write/words.hpp"

namespace chomp {

/// The lengths of a set.
Reply census_reply(const PositionSet& set, const Census& census, const ReplyStyle& style);

}  // namespace chomp
