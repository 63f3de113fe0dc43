#pragma once

#include "chomp/table.hpp"
#include "write/reply.hpp"

namespace chomp {

/// What a table holds.
Reply table_info_reply(const TableInfo& info);

}  // namespace chomp
