// Explanations and cheat sheets.
#pragma once

#include <span>

#include "teach/cheat_sheet.hpp"
#include "teach/explainer.hpp"
#include "write/words.hpp"

namespace chomp {

void write_advice(Output& out, std::span<const Advice> advice);
/// The reason and the rules, without the board. Unless it is `in_full`, many rules are summed up.
void write_explanation(Output& out, const Explanation& explanation, bool in_full = false);

void write_explanation_fields(Tree& tree, const Position& position, const Explanation& explanation);
/// A row for each reply to a P-position, or for the winning bite of an N-position.
void write_explanation_rows(RowWriter& rows, const Explanation& explanation);

/// It has no rows.
Reply cheat_sheet_reply(Box box, const CheatSheet& sheet);

}  // namespace chomp
