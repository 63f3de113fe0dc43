#include "write/output.hpp"

namespace chomp {

void Output::flush() {
  if (drain_ && used_ > 0) drain_({buffer_.data(), std::exchange(used_, 0)});
}

void Output::make_room(std::size_t bytes) {
  constexpr std::size_t kFirstBytes = 1 << 12;
  constexpr std::size_t kFullBytes = 1 << 16;
  if (buffer_.size() >= kFullBytes) flush();
  if (bytes > buffer_.size() - used_)
    buffer_.resize(std::max({used_ + bytes, 2 * buffer_.size(), kFirstBytes}));
}

}  // namespace chomp
