#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace chomp {

/// The kernel reads and rewrites fewer scores than this past the end of a line.
inline constexpr std::size_t kLineOverrun = 32;

/// Writes the scores of a line of `size` positions, adds them to each upper row's shadow, and moves the
/// shadows' pointers past the line. If the line holds a known position, that is its P-position.
/// Returns the index of that P-position, or `size` if there is none.
using LineKernel = std::size_t (*)(std::span<std::uint16_t*> shadows, std::size_t size, bool holds_known,
                                   std::uint16_t* scores);
LineKernel line_kernel();

}  // namespace chomp
