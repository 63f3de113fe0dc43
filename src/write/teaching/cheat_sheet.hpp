#pragma once

#include "teach/cheat_sheet.hpp"
#include "write/reply.hpp"

namespace chomp {

/// It has no rows.
Reply cheat_sheet_reply(Box box, const CheatSheet& sheet);

}  // namespace chomp
