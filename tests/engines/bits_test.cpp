// The vector count of scores against a plain one, on every instruction set.
#include <algorithm>
#include <map>
#include <random>
#include <vector>

#include "engines/bits/tally_kernel.hpp"
#include "rules/score.hpp"
#include "support/boards.hpp"
#include "support/each_target.hpp"

namespace chomp::testing {
namespace {

/// Wins within some range, and a few losses and zeros.
template <typename Score>
std::vector<Score> any_run() {
  const int most = any_in(1, kFirstLoss<Score> - 1);
  std::uniform_int_distribution win(std::max(1, most - any_in(0, 200)), most);
  std::uniform_int_distribution<int> loss(kFirstLoss<Score>, kLostAtOnce<Score>);
  std::mt19937 random(static_cast<unsigned>(any_in(0, 1 << 30)));
  const auto longest = static_cast<int>(kLongestTalliedRun);
  std::vector<Score> run(static_cast<std::size_t>(std::min(any_in(0, 2 * longest), longest)));
  for (Score& score : run) {
    const auto kind = random() % 50;
    if (kind > 0) score = static_cast<Score>(kind == 1 ? loss(random) : win(random));
  }
  return run;
}

template <typename Score>
void check_tally() {
  const std::vector<Score> run = any_run<Score>();
  std::map<std::size_t, std::uint64_t> expected;
  std::vector<std::uint16_t> losses;
  unsigned longest_win = 0;
  for (std::size_t index = 0; index < run.size(); ++index) {
    if (run[index] != 0) expected[run[index]] += 2;
    if (run[index] >= kFirstLoss<Score>) {
      losses.push_back(static_cast<std::uint16_t>(index));
    } else {
      longest_win = std::max<unsigned>(longest_win, run[index]);
    }
  }

  std::vector<TallyWays> by_score(std::size_t{kLostAtOnce<Score>} + 1);
  TalliedRun found{};
  tally_run(run, 2, by_score.data(), found);
  std::map<std::size_t, std::uint64_t> counted;
  for (std::size_t score = 1; score < by_score.size(); ++score) {
    for (const std::uint64_t count : by_score[score]) {
      if (count > 0) counted[score] += count;
    }
  }
  CHOMP_REQUIRE(counted == expected);
  CHOMP_REQUIRE(found.longest_win == longest_win);
  CHOMP_REQUIRE(std::ranges::is_permutation(std::span(found.loss_indexes).first(found.losses), losses));
}

TEST_P(EachTarget, ATallyCountsEveryScoreAndFindsTheLosses) {
  EXPECT_TRUE(holds(check_tally<std::uint8_t>));
  EXPECT_TRUE(holds(check_tally<std::uint16_t>));
}

}  // namespace
}  // namespace chomp::testing
