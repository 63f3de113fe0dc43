// Vector code that writes gap lists, searches them, and turns them back into marks.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "engines/board/block/gap_list.hpp"

namespace chomp {

/// Room for any list that is unpacked.
inline constexpr std::size_t kMostUnpackedSlots = 65536;

struct GapKernels {
  /// Writes the list of these rising slots, and returns the number of bytes that it takes.
  std::size_t (*encode)(std::span<const std::uint16_t> slots, std::uint8_t* out);
  /// The reverse. Returns the number of slots, and may write eight more.
  std::size_t (*unpack)(GapList list, std::uint16_t* slots);
  /// Closes every slot of the lists in a tile's marks. It unpacks each into `room`.
  void (*close_listed)(std::span<const GapList> lists, std::uint64_t* marks, std::uint16_t* room);
  /// For lists that follow one another, each followed by `extra_bytes` for each of its slots: fills in where
  /// each starts, and last where all end. Returns whether they fill the bytes exactly, and reads no others.
  bool (*find_lists)(std::span<const std::uint8_t> bytes, std::size_t extra_bytes,
                     std::span<std::uint32_t> starts);
  /// How many slots of the list come before this one, or -1 if it is not there. It needs no slack.
  int (*find_slot)(GapList list, std::uint16_t wanted);
};

/// The kernels for the best instruction set that this processor has.
GapKernels gap_kernels();

}  // namespace chomp
