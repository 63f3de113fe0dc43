#pragma once

#include <memory>
#include <memory_resource>
#include <mutex>
#include <vector>

#include "runtime/pages.hpp"

namespace chomp {

/// Keeps many small tables close together, in huge pages, since they are read at random. For any number of
/// threads.
class Arena {
 public:
  template <typename Item>
  const Item* keep(const std::vector<Item>& items) {
    const std::scoped_lock lock(mutex_);
    auto* const kept = static_cast<Item*>(resource_.allocate(items.size() * sizeof(Item), alignof(Item)));
    std::uninitialized_copy(items.begin(), items.end(), kept);
    return kept;
  }

 private:
  static constexpr std::size_t kBytes = 256 << 20;  // Past these it takes ordinary memory.
  Pages pages_{kBytes};
  std::pmr::monotonic_buffer_resource resource_{pages_.as<void>(), kBytes};
  std::mutex mutex_;
};

}  // namespace chomp
