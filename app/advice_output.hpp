#pragma once

#include <span>

#include "json.hpp"
#include "teach/explainer.hpp"
#include "write/advice_json.hpp"

namespace chomp::app {

void print_advice(std::span<const Advice> advice, bool has_overruling);
/// The reason and the rules, without the board.
void print_explanation(const Explanation& explanation);

}  // namespace chomp::app
