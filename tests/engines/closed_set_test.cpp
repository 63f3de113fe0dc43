// Closed sets of linear families, held against the plain solver and the families of two stacks.
#include <fmt/format.h>

#include <random>

#include "engines/closed_set/checking.hpp"
#include "engines/family/closed_set_json.hpp"
#include "support/certificates.hpp"
#include "support/offers.hpp"
#include "support/plain_boxes.hpp"

namespace chomp::testing {
namespace {

using ::testing::HasSubstr;

constexpr const char* kStoredClosedSet = CHOMP_SOURCE_DIR "/tests/data/certificate-3.json";

ClosedSet stored_closed_set() {
  return read_closed_set(JsonValue::parse_object(read_file(kStoredClosedSet)));
}

bool is_closed(const ClosedSet& set) {
  return !closure_check()(set, [] {});
}

/// The finite positions within some stacks, up to a height.
class PlainStacks {
 public:
  PlainStacks(Stacks stacks, int highest) : stacks_(std::move(stacks)), highest_(highest), plain_({box()}) {}

  [[nodiscard]] bool has(const Rows& heights) const {
    return std::ranges::min(heights) >= 0 && std::ranges::max(heights) <= highest_ &&
           std::ranges::equal(heights, stacks_.heights,
                              [](int own, int top) { return top == kEndless || own <= top; });
  }
  bool is_p(const Rows& heights) {
    std::vector<Cell> bites;
    bites.reserve(heights.size());
    for (std::size_t stack = 0; stack < heights.size(); ++stack)
      bites.push_back(stacks_.bite({stack, heights[stack]}));
    return plain_.wins_after(bites).empty();
  }
  /// Those that it has.
  [[nodiscard]] std::vector<Rows> members_of(const ClosedSet& set) const {
    std::vector<Rows> members;
    for (const LinearFamily& family : set.families) add_members(family.base, family.steps, members);
    return members;
  }

 private:
  [[nodiscard]] PlainBoxes::Part box() const {
    const Solid solid = stacks_.solid();
    Cell sides = solid.sides();
    sides.back() = highest_;
    return {sides, solid.corners()};
  }
  void add_members(Rows heights, std::span<const Rows> steps, std::vector<Rows>& members) const {
    for (; has(heights); std::ranges::transform(heights, steps.front(), heights.begin(), std::plus())) {
      steps.empty() ? members.push_back(heights) : add_members(heights, steps.subspan(1), members);
      if (steps.empty() || std::ranges::max(steps.front()) == 0) return;
    }
  }

  Stacks stacks_;
  int highest_;
  PlainBoxes plain_;
};

/// Within 2x3, with so many infinite stacks.
Stacks any_stacks(int lines) {
  Solid solid({2, 3, kOmega});
  while (std::cmp_greater(count_infinite_lines(solid, 6), lines)) {
    const Cell bite{any_in(1, 2), any_in(1, 3), any_in(1, 3)};
    if (bite[0] + bite[1] > 2 && solid.allows(bite)) solid = solid.after(bite);
  }
  assume(std::cmp_equal(count_infinite_lines(solid, 6), lines) && solid.long_axes(0).size() == 3);
  return Stacks::of(solid).value_or(Stacks());
}

TEST(ClosedSet, ItsVerdictAndMembersAreThoseOfTheOtherSolvers) {
  int cases = 0;
  EXPECT_TRUE(holds([&] {
    constexpr int kMostCases = 25;
    const Stacks stacks = any_stacks(any_in(1, 4));
    if (++cases > kMostCases) return;
    const FamilyResult result =
        answer_by("closed set", Prove{.verdict = ClosedSet{stacks}, .closure_check = closure_check()});
    CHOMP_REQUIRE(result.closed_set != nullptr);
    const ClosedSet& set = *result.closed_set;
    Solver solver;
    const Solid lost = (set.opening ? stacks.after(*set.opening) : stacks).solid();
    CHOMP_REQUIRE(analyze(solver, lost, Wanted::outcomes(), Budget({})).outcome == Outcome::kP);
    PlainStacks plain(stacks, 6);
    for (const Rows& member : plain.members_of(set)) CHOMP_REQUIRE(plain.is_p(member));
  }));
}

TEST(ClosedSet, NoStealingProvesThatAWonPositionIsLost) {
  const Stacks stacks = Stacks::of(Solid({2, 2, kOmega})).value_or(Stacks());
  PlainStacks plain(stacks, 3);
  ClosedSet losses{.position = stacks};
  std::vector<Rows> wins;
  for (Cell plus_one(4, 1); advance_within(plus_one, Cell(4, 4));) {
    Rows heights;
    for (const std::int64_t height : plus_one) heights.push_back(static_cast<int>(height) - 1);
    if (std::max(heights[1], heights[2]) > heights[0] || heights[3] > std::min(heights[1], heights[2]))
      continue;
    plain.is_p(heights) ? losses.families.push_back({.base = heights}) : wins.push_back(heights);
  }
  losses.position.heights = losses.families.back().base;
  EXPECT_TRUE(is_closed(losses));
  for (const Rows& won : wins) {
    ClosedSet wrong = losses;
    wrong.families.push_back({.base = won, .steals = {0, 1, 2, 3}});
    EXPECT_FALSE(is_closed(wrong));
  }
}

// Both verdicts are those of calr3/transfinite-chomp-wxwxw.
TEST(ClosedSet, ProvesThePublishedPositions) {
  const ScratchFolder folder;
  for (const auto& [stacks, opening] :
       {std::pair("w,w,2 / w,w,0 / 1,1,0", "null"), {"w,w,w / w,w,w / 2,0,0", "[1,3,2]"}}) {
    const Json analysis =
        reply(folder.enter() +
              fmt::format("chomp analyze '{}' --no-moves --time-limit 250 --certificate c", stacks));
    const Json checked = reply(folder.enter() + "chomp family --check c");
    EXPECT_EQ(checked["opening"].dump(), opening);
    EXPECT_EQ(checked["infinite"], checked["opening"].is_null() ? "P" : "N");
    EXPECT_EQ(checked["infinite"], analysis["outcome"]);
    EXPECT_EQ(checked["stacks"], analysis["position"]);
  }
}

TEST(ClosedSet, FormatThreeIsReadAndItsMembersAreLost) {
  EXPECT_EQ(reply(fmt::format("chomp family --check {}", kStoredClosedSet))["infinite"], "P");
  expect_refusal(fmt::format("chomp analyze 4x7 --known {}", kStoredClosedSet), 2, "about a solid");
  const ClosedSet set = stored_closed_set();
  PlainStacks plain(set.position, 8);
  const std::vector<Rows> members = plain.members_of(set);
  EXPECT_GT(members.size(), 100U);
  for (const Rows& member : members) EXPECT_TRUE(plain.is_p(member));
}

TEST(ClosedSet, WithAFalseMemberOrAGapItIsRejected) {
  const ClosedSet sound = stored_closed_set();
  PlainStacks plain(sound.position, 8);
  std::seed_seq seed{1};
  std::mt19937 chance(seed);
  int false_claims = 0;
  while (false_claims < 12) {
    ClosedSet altered = sound;
    LinearFamily& family = altered.families[chance() % altered.families.size()];
    const std::size_t part = chance() % (family.steps.size() + 1);
    int& number = (part == 0 ? family.base : family.steps[part - 1])[chance() % family.base.size()];
    number += number <= 0 || chance() % 2 == 0 ? 1 : -1;
    if (std::ranges::all_of(plain.members_of(altered),
                            [&](const Rows& member) { return plain.is_p(member); }))
      continue;
    EXPECT_FALSE(is_closed(altered)) << closed_set_keys(altered);
    ++false_claims;
  }
  ClosedSet altered = sound;
  for (LinearFamily& family : altered.families) family.steals.clear();
  EXPECT_FALSE(is_closed(altered));
  // Its members are all P, but a bite that only a large member has is left with no reply.
  altered = sound;
  for (int& height : altered.families.front().steps.back()) height *= 1000;
  EXPECT_FALSE(is_closed(altered));
}

TEST(ClosedSet, EveryAlteredClaimIsRejected) {
  const ScratchFolder folder;
  for (const char* stacks : {"w,2,1 / 2,1", "w,1,1 / w,1,1 / w,1,0"}) {
    reply(folder.enter() + fmt::format("chomp analyze '{}' --certificate c", stacks));
    const Json sound = Json::parse(run(folder.enter() + "cat c").out);
    EXPECT_FALSE(is_rejected(sound));
    const std::vector<std::pair<std::string, Json>> changes{
        {"/opening", nullptr},        {"/opening/stack", 1},
        {"/opening/stack", 99},       {"/opening/height", 0},
        {"/opening/height", 7},       {"/heights/0", 0},
        {"/heights/1", -1},           {"/heights/2", 0},
        {"/heights", Json{"w"}},      {"/stacks/1/0", 0},
        {"/stacks/1", Json{1, 2, 1}}, {"/stacks", Json::array()}};
    for (const auto& [path, value] : changes) {
      Json altered = sound;
      altered[Json::json_pointer(path)] = value;
      EXPECT_TRUE(is_rejected(altered)) << stacks << ' ' << path << ' ' << value;
    }
  }
}

TEST(ClosedSet, EachKindOfVerdictHasACertificateOrAReason) {
  const ScratchFolder folder;
  for (const char* solid : {"2x2xw", "wx2x2", "'w,1 / w,1 / 1'", "'w,w,0 / w,1,0'", "'w,2 / 2,1'"}) {
    const Json analysis = reply(folder.enter() + fmt::format("chomp analyze {} --certificate c", solid));
    EXPECT_EQ(reply(folder.enter() + "chomp family --check c")["infinite"], analysis["outcome"]) << solid;
  }
  for (const char* other : {"3x3x3", "3xw", "wxwx2", "'2x2 + 2x3'"})
    expect_refusal(folder.enter() + fmt::format("chomp analyze {} --certificate d", other), 2,
                   "one infinite side");
  expect_refusal(folder.enter() + "echo 2x2xw | chomp analyze --input - --certificate d", 2, "one solid");
  expect_refusal(folder.enter() + "chomp analyze 3x3xw --time-limit 0.5 --certificate d >/dev/null", 3,
                 "closed set");
  EXPECT_EQ(run(folder.enter() + "ls").out, "c\n");
  expect_refusal("chomp family --below 5 --format smt2", 2, "--check");
  expect_refusal("chomp family --format smt2 --check " CHOMP_SOURCE_DIR "/tests/data/certificate-2.json", 2,
                 "closed set");
}

TEST(ClosedSet, WithoutTheCheckerNothingIsCalledProved) {
  Solver solver;
  const GameAnalysis analysis =
      analyze(solver, stored_closed_set().position.solid(), {}, Budget({.time_limit_seconds = 1}));
  EXPECT_FALSE(analysis.outcome);
  EXPECT_THAT(std::string(analysis.unknown.at("outcome")), HasSubstr("isl"));
}

}  // namespace
}  // namespace chomp::testing
