// The vector code of the value sieve, compiled once for each instruction set.
//
// For Grundy values a mark is a set: those of a band of values that the bites reach. Marks combine by union,
// and a position's value is the least that its mark lacks. For winning moves a mark is a count, and marks
// add.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "engines/board/block/tile_orders.hpp"

namespace chomp {

using ValueSet [[gnu::vector_size(16)]] = std::uint64_t;
using WinCount = std::uint8_t;
/// The last bit of a set stays clear, so that there always is a least value that it lacks.
inline constexpr unsigned kValuesInSet = 127;

/// Values are stored as in RankValues. Buffers of marks have kSlackBytes past their end.
template <typename Mark, typename Stored>
struct ValueTile {
  const TileOrder* order = nullptr;
  std::size_t size = 0;
  bool starts_with_empty_board = false;
  std::span<Mark* const> shadows;
  std::span<Mark* const> growing_shadows;
  std::span<const Stored* const> sources;
  Stored* values = nullptr;
  unsigned least_in_band = 0;
  const Mark* mark_of = nullptr;  ///< By stored value.
  Mark* scratch = nullptr;        ///< One for each slot.
  Mark* row_marks = nullptr;      ///< As the order numbers them. Each includes its position's own value.
};

template <typename Mark, typename Stored>
using ValueKernel = void (*)(const ValueTile<Mark, Stored>& tile);

struct ValueKernels {
  ValueKernel<ValueSet, std::uint8_t> narrow_grundy;
  ValueKernel<ValueSet, std::uint16_t> wide_grundy;
  ValueKernel<WinCount, std::uint8_t> winning_moves;
};

ValueKernels value_kernels();

inline ValueSet combined(ValueSet first, ValueSet second) { return first | second; }
inline WinCount combined(WinCount first, WinCount second) { return static_cast<WinCount>(first + second); }

}  // namespace chomp
