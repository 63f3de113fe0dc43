#pragma once

#include <unistd.h>

#include <cerrno>
#include <cstddef>
#include <span>

namespace chomp {

/// Goes on after short and interrupted writes. Returns the error number, or 0.
inline int write_all(int descriptor, std::span<const std::byte> bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return errno;
    if (written > 0) bytes = bytes.subspan(static_cast<std::size_t>(written));
  }
  return 0;
}

}  // namespace chomp
