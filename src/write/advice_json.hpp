#pragma once

#include "teach/explainer.hpp"
#include "write/json.hpp"

namespace chomp {

Json explanation_json(const Position& position, const Explanation& explanation);

/// Those before the repeating part.
std::vector<Member> sporadic_members(const Family& family);
std::string formula_text(const Family& family);
/// Without the strategy.
Json family_json(const FamilyResult& result);

}  // namespace chomp
