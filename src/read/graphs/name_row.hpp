// What the readers of names have in common: their options, and the rows that they make of the text.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "read/files/delimited.hpp"
#include "read/graphs/poset_builder.hpp"

namespace chomp {

enum class ReadAs : std::uint8_t {
  kLikeliest,
  kEdges,      ///< Each line is one pair of names, and what follows them is its weight or its attributes.
  kPairs,      ///< Each (u, v) or u-v is a pair, however many a line has.
  kAdjacency,  ///< Each line is a name, and then its neighbours or the elements above it.
};

struct PosetOptions {
  Structure structure = Structure::kPoset;
  ReadAs read_as = ReadAs::kLikeliest;
  /// Whether the first line is a header, if the user has said.
  std::optional<bool> has_header;
  Notes notes = ignore_note;
};

struct NameRow {
  enum class Form : std::uint8_t {
    kWords,       ///< Parted by spaces.
    kCells,       ///< Of a table; some may be empty.
    kRising,      ///< One name, or two with the lower first.
    kFalling,     ///< Two names, with the lower last.
    kNeighbours,  ///< A name, and all that it is linked to.
  };

  const Line* line = nullptr;
  Form form = Form::kRising;
  Cells names;
};

using NameRows = std::vector<NameRow>;
using Lines = std::span<const Line>;

}  // namespace chomp
