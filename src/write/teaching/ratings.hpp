#pragma once

#include <span>
#include <string>

#include "teach/ratings.hpp"
#include "write/reply.hpp"

namespace chomp {

// Maps, as SVG.
std::string map_of_books(Box box, std::span<const Rating> ratings);
std::string map_of_only_bites(Box box, std::span<const Rating> ratings);
std::string map_of_chances(Box box, std::span<const Rating> ratings, Skill skill);

Reply ratings_reply(Box box, std::span<const Rating> ratings);

}  // namespace chomp
