// Families and rules in words. With `turned`, rows and columns are exchanged. Their one letter is the a of a
// formula, which counts from 0.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "teach/sentences.hpp"
#include "teach/strategy.hpp"

namespace chomp {

/// A family with a larger fixed part is no easier to learn than the position itself.
inline constexpr std::int64_t kMostCellsByHeart = 8;

/// The name of its fixed part: "below" or "core".
inline std::string_view fixed_key(const Family& family) {
  return family.arms == Arms::kTwoRows ? "below" : "core";
}

/// The rules that lead to one family or position.
struct Advice {
  std::string returns_to;
  std::vector<std::string> cases;
  bool is_known = false;  ///< To the reader.
};

/// "[a+11, a+7, 5]": one for each offset, for a >= 0. Empty for a finite family, and for a long period.
std::vector<std::string> formulas(const Family& family);
/// "[*, *, 5]"
std::string general_form(const Family& family);
/// "the second row"
std::string arm_name(Arms arms, bool is_first);
/// The repeating part in a few words: "the family [a+11, a+7, 5]".
std::string family_name(const Family& family, bool turned);
/// Nothing unless it is one of the three classic families.
std::optional<LossWords> classic_words(const Family& family);
/// "5,5,3", or the words for a classic shape.
std::string position_name(const Position& position);
std::string bite_name(Bite bite);
/// "(1,2) to (1,6) or (2,1)". The bites are in order.
std::string bite_list(std::span<const Bite> bites);

/// It is true of all that the rule can leave.
std::string target_name(const Strategy& strategy, const ReplyRule& reply, bool turned);
/// "if the bite is (1,2), bite (2,1)"
std::string rule_text(const Rule& rule, Arms arms, bool turned);
/// For two bites of which each is the reply to the other.
std::string mutual_text(Bite one, Bite other);
/// Grouped by where they lead, in the order in which they come.
std::vector<Advice> advice_of(const Strategy& strategy, std::span<const Rule> rules, bool turned);

}  // namespace chomp
