#pragma once

#include "options.hpp"

namespace chomp::app {

/// The reply of `table build` and `table info`.
void print_table_info(const TableInfo& info, Format format);

}  // namespace chomp::app
