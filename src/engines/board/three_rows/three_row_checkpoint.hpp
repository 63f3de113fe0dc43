// The state of the three-row recurrence in a file; docs/reference/formats.md has the format.
#pragma once

#include <filesystem>

#include "engines/board/three_rows/three_rows.hpp"

namespace chomp {

/// The state at the start if the file is missing or empty. Throws InputError for a file of another kind, and
/// DamagedTable for a damaged one.
ThreeRowState read_three_row_checkpoint(const std::filesystem::path& path);
void write_three_row_checkpoint(const std::filesystem::path& path, const ThreeRowState& state);

}  // namespace chomp
