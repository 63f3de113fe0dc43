#include "teach/skill.hpp"

#include <algorithm>
#include <limits>

#include "read/text.hpp"

namespace chomp {
namespace {

constexpr int kUnbounded = std::numeric_limits<int>::max();
// In the order of Skill.
constexpr std::array<int, 4> kHorizons{0, 4, 12, kUnbounded};

}  // namespace

Skill parse_skill(std::string_view name) {
  return static_cast<Skill>(place_of_name(name, kSkillNames, "the level"));
}

std::string_view skill_name(Skill skill) { return kSkillNames.at(static_cast<std::size_t>(skill)); }

std::vector<std::size_t> favoured_moves(Skill skill, std::span<const int> lengths_left) {
  const int horizon = kHorizons.at(static_cast<std::size_t>(skill));
  const auto appeal = [horizon](int left) {
    if (left < 0) return -kUnbounded;
    if (left >= horizon) return 0;
    return left % 2 == 0 ? kUnbounded - left : left - kUnbounded;
  };
  const int best = appeal(std::ranges::max(lengths_left, {}, appeal));
  std::vector<std::size_t> moves;
  for (std::size_t index = 0; index < lengths_left.size(); ++index) {
    if (appeal(lengths_left[index]) == best) moves.push_back(index);
  }
  return moves;
}

std::size_t choose_move(Skill skill, std::span<const int> lengths_left, Random& random) {
  const std::vector<std::size_t> moves = favoured_moves(skill, lengths_left);
  return moves[random.below(moves.size())];
}

const GameMove& choose_move(Skill skill, std::span<const GameMove> moves, Random& random) {
  constexpr int kLongLoss = 1'000'000'000;
  std::vector<int> lengths(moves.size());
  std::ranges::transform(moves, lengths.begin(), [](const GameMove& move) {
    if (move.length) return static_cast<int>(*move.length);
    return kLongLoss + (move.outcome == Outcome::kP ? 0 : 1);
  });
  return moves[choose_move(skill, lengths, random)];
}

}  // namespace chomp
