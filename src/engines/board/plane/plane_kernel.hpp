#pragma once

#include <cstddef>
#include <cstdint>

namespace chomp {

inline constexpr std::size_t kMinPlaneRows = 4;
inline constexpr std::size_t kMaxPlaneRows = 8;
/// The kernel reads this many words at once, and so less than this past a shadow's end.
inline constexpr std::size_t kPlaneOverrun = 8;
inline constexpr int kMaxPlaneWidth = 32'767;

/// The last two rows, under fixed upper ones. Line r holds the positions whose last but one row is r: a bit
/// for each last row from 0 to r, padded to whole words. The first row's shadow has the padding set.
struct Plane {
  int last_line = 0;
  int longest_last_row = 0;
  const std::uint64_t* first_open = nullptr;  ///< The first row's shadow closes all before this word.
};

/// Finds the P-positions of some planes, adds them to each upper row's shadow, and returns their number.
/// Moves the shadows' pointers past those planes. With four rows there is just the one. With more, there is
/// one for each length up to `width` of the last upper row, whose shadow starts afresh.
using PlaneKernel = int (*)(std::uint64_t** shadows, int width, Plane widest);
PlaneKernel plane_kernel(std::size_t rows);

}  // namespace chomp
