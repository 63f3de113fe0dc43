#pragma once

#include <atomic>
#include <cstddef>
#include <memory>
#include <mutex>
#include <vector>

namespace chomp {

/// A value for each index, made by whichever thread first asks for it.
template <typename Value>
class MadeOnce {
 public:
  explicit MadeOnce(std::size_t size) : values_(size) {}

  template <typename Make>
  const Value& get(std::size_t index, Make make) {
    if (const Value* value = values_[index].load(std::memory_order_acquire)) return *value;
    auto made = std::make_unique<const Value>(make());
    const std::scoped_lock lock(mutex_);
    if (values_[index].load() == nullptr)
      values_[index].store(owned_.emplace_back(std::move(made)).get(), std::memory_order_release);
    return *values_[index].load();
  }

 private:
  std::vector<std::atomic<const Value*>> values_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<const Value>> owned_;
};

}  // namespace chomp
