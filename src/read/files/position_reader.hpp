#pragma once

#include "read/files/line_kinds.hpp"
#include "read/files/record.hpp"
#include "read/game_notation.hpp"

namespace chomp {

struct ReaderOptions {
  Notation notation;
  /// The header, or JSON key, of the positions. If it is given, the file must have it.
  std::optional<std::string> column;
  Notes notes = ignore_note;
};

/// Reads plain lines, a table, JSON or a b-file (docs/reference/input.md). A damaged record is visited as
/// such, and reading goes on. A fault of the whole file is thrown.
void read_positions(ByteSource source, const ReaderOptions& options, const Budget& budget,
                    const Visit<Boards>& visit);

}  // namespace chomp
