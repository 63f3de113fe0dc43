#pragma once

#include <algorithm>
#include <string>

#include "read/files/line_reader.hpp"

namespace chomp::testing {

/// Gives the bytes at most `step` at a time, as a pipe may.
inline ByteSource trickle(std::string bytes, std::size_t step) {
  return [bytes = std::move(bytes), step, done = std::size_t{0}](std::span<char> buffer) mutable {
    const std::size_t size = bytes.copy(buffer.data(), std::min(step, buffer.size()), done);
    done += size;
    return size;
  };
}

}  // namespace chomp::testing
