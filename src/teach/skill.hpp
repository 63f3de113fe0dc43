// How the computer picks a move at each level. web/game/opponent.js does the same for the page.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "planner/game_analysis.hpp"
#include "teach/random.hpp"

namespace chomp {

enum class Skill : std::uint8_t { kCareless, kCasual, kStrong, kPerfect };

// In the order of Skill.
inline constexpr std::array<std::string_view, 4> kSkillNames{"careless", "casual", "strong", "perfect"};

/// Throws InputError, which lists the names.
Skill parse_skill(std::string_view name);
std::string_view skill_name(Skill skill);

/// A level sees the games that end within so many bites. It takes the fastest win that it sees; else any move
/// that it does not see lose; else the slowest loss. Ties are drawn at random.
///
/// `lengths_left` has the length that each move leaves, or -1 for no move. These return indices into it: of
/// all that tie, and of the one that is drawn.
std::vector<std::size_t> favoured_moves(Skill skill, std::span<const int> lengths_left);
std::size_t choose_move(Skill skill, std::span<const int> lengths_left, Random& random);
/// A move whose length is unknown counts as longer than any other.
const GameMove& choose_move(Skill skill, std::span<const GameMove> moves, Random& random);

}  // namespace chomp
