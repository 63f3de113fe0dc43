#pragma once

#include <span>

#include "explain/explainer.hpp"
#include "json.hpp"

namespace chomp::app {

void print_advice(std::span<const Advice> advice, bool has_overruling);
Json explanation_json(const Position& position, const Explanation& explanation);
/// The reason and the rules, without the board.
void print_explanation(const Explanation& explanation);

}  // namespace chomp::app
