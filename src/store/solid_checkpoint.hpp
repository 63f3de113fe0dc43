// A folder with a file for each finished block of a solid's sieve. docs/reference/formats.md has the format.
#pragma once

#include <cstdint>
#include <filesystem>

#include "rules/solid.hpp"
#include "store/work.hpp"

namespace chomp {

/// Its pieces are the blocks.
class SolidCheckpoint : public WorkFolder {
 public:
  /// The first word of a layout. The others are the sieve's own, and say how it cuts the solid into blocks.
  enum Sieve : std::uint8_t { kStackSieve = 1, kDiagonalSieve = 2 };

  /// That of the work in the folder; empty if the folder is new. Throws InputError if it holds anything else
  /// than work on this solid.
  static Words layout_in(const std::filesystem::path& folder, const Solid& solid);
  [[noreturn]] static void reject_layout(const std::filesystem::path& folder);

  /// Starts the folder, or goes on with it.
  SolidCheckpoint(const std::filesystem::path& folder, const Solid& solid, const Words& layout);
};

}  // namespace chomp
