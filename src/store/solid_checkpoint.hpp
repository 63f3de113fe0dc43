// A folder with a file for each finished block of a solid's sieve. docs/reference/formats.md has the format.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "rules/solid.hpp"
#include "store/record.hpp"

namespace chomp {

/// Any number of threads may read and write blocks.
class SolidCheckpoint {
 public:
  /// The first word of a layout. The others are the sieve's own, and say how it cuts the solid into blocks.
  enum Sieve : std::uint8_t { kStackSieve = 1, kDiagonalSieve = 2 };

  /// That of the work in the folder; empty if the folder is new. Throws InputError if it holds anything else
  /// than work on this solid.
  static Words layout_in(const std::filesystem::path& folder, const Solid& solid);
  [[noreturn]] static void reject_layout(const std::filesystem::path& folder);

  /// Starts the folder, or goes on with it.
  SolidCheckpoint(std::filesystem::path folder, const Solid& solid, const Words& layout);

  /// Nothing if the block's file is missing or damaged. The block is then solved again.
  [[nodiscard]] std::optional<Bytes> read(std::uint64_t block) const;
  void write(std::uint64_t block, ByteView losses) const;

 private:
  [[nodiscard]] std::filesystem::path path_of(std::uint64_t block) const;
  [[nodiscard]] Bytes head_of(std::uint64_t block, ByteView losses) const;

  std::filesystem::path folder_;
  std::uint64_t seal_ = 0;
};

}  // namespace chomp
