// Rules that answer every bite from the members of a proved family, derived from its families.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "engines/family/family_set.hpp"
#include "runtime/budget.hpp"

namespace chomp {

struct Remainders {
  int modulus = 1;
  std::vector<int> values{0};  ///< In rising order.

  [[nodiscard]] bool has(std::int64_t number) const;
  friend auto operator<=>(const Remainders&, const Remainders&) = default;
};

struct ReplyRule {
  enum class Form : std::uint8_t { kCutA, kCutB, kBite };
  /// What it leaves: a member of the repeating part of this family, unless it is one `position`.
  std::optional<Member> position;
  Rows fixed;
  Form form = Form::kBite;
  int offset = 0;  ///< For a cut: the a - b that it leaves.
  Bite bite;       ///< Otherwise.

  /// For what the opponent has left.
  [[nodiscard]] Bite bite_for(const Member& member) const;
  friend auto operator<=>(const ReplyRule&, const ReplyRule&) = default;
};

struct Rule {
  /// No two rules fit one bite, except from a short member. There the first of these kinds holds.
  enum class Kind : std::uint8_t {
    kTakes,   ///< The bite takes `number` cells of an arm.
    kBites,   ///< It is one of `bites`.
    kLeaves,  ///< It leaves an arm at least `number` long, and takes more than `spared` cells of it.
  };
  Kind kind = Kind::kBites;
  bool in_a = false;  ///< Which arm.
  int number = 0;
  int spared = 0;
  std::vector<Bite> bites;
  /// Of the arm's new length for kLeaves, and otherwise of b before the bite.
  Remainders when;
  ReplyRule reply;
};

class Strategy {
 public:
  /// A finite family gets no rules. Throws LimitError if there would be too many cases.
  Strategy(std::shared_ptr<const FamilySet> families, const Rows& fixed, const Budget& budget);

  [[nodiscard]] const FamilySet& families() const { return *families_; }
  [[nodiscard]] const Family& family() const { return family_; }
  [[nodiscard]] const std::vector<Rule>& rules() const { return rules_; }
  /// The rule that holds for a bite from a member, if there is one.
  [[nodiscard]] const Rule* rule_for(const Member& member, Bite bite) const;
  /// The bites from a member that the rules do not answer as they say, or that two rules fit. Only short
  /// members have any.
  [[nodiscard]] std::vector<Bite> misses(const Member& member) const;

  struct Exception {
    Member member;
    std::vector<std::pair<Bite, Bite>> replies;  ///< Each bite, and its answer.
  };
  struct Exceptions {
    int from_b = 0;  ///< With these, the rules serve every member from this b on.
    std::vector<Exception> members;
  };
  /// From the longest members down, until there would be more replies than `most`.
  [[nodiscard]] Exceptions exceptions(std::size_t most, const Budget& budget) const;

 private:
  void measure_families();
  void add_rules_for_long_arms();
  void add_rules_for_arm_end(bool in_a, const Budget& budget);
  void add_rule(Rule rule);
  /// Adds rules like this one for the bite that `bite_of` gives for each long member, if it gives one.
  template <typename BiteOf>
  void cover(Rule rule, int phases, BiteOf bite_of, const Budget& budget);
  [[nodiscard]] ReplyRule reply_of(const Member& bitten, Bite win) const;
  [[nodiscard]] const Rule* listed_rule_for(const Member& member, Bite bite) const;
  [[nodiscard]] bool answers(const Member& member, Bite bite) const;

  std::shared_ptr<const FamilySet> families_;
  Family family_;
  int phases_ = 1;      // Of all the smaller families together.
  int long_b_ = 0;      // From here on only the phase tells members apart. It is a multiple of `phases_`.
  int spread_ = 0;      // Of the family's offsets.
  int long_a_cut_ = 0;  // From here on every a is that of a repeating member.
  std::vector<Rule> rules_;
  std::map<std::pair<Remainders, ReplyRule>, std::size_t> rule_of_reply_;
  std::multimap<Bite, std::size_t> rules_of_bite_;
  std::vector<std::size_t> arm_rules_;
};

}  // namespace chomp
