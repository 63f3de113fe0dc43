// Rules in words, and cheat sheets.
#pragma once

#include <span>

#include "teach/cheat_sheet.hpp"
#include "teach/wording.hpp"
#include "write/words.hpp"

namespace chomp {

void write_advice(Output& out, std::span<const Advice> advice);

/// It has no rows.
Reply cheat_sheet_reply(Box box, const CheatSheet& sheet);

}  // namespace chomp
