#pragma once

#include <algorithm>
#include <cstdint>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <utility>

#include "runtime/files.hpp"

namespace chomp {

/// The pages of other ranks' segments that were used last. Blocks near each other read much the same ones.
class PageCache {
 public:
  using Key = std::pair<std::uint64_t, std::uint64_t>;  ///< A segment, and a page of it.
  using Page = std::shared_ptr<const Bytes>;

  /// Large pages save round trips, but the cache should hold a page or two of each source.
  explicit PageCache(std::uint64_t limit_bytes)
      : page_bytes_(std::clamp<std::uint64_t>(limit_bytes / 256, 64 << 10, 2 << 20)),
        most_pages_(limit_bytes / page_bytes_) {}

  [[nodiscard]] std::uint64_t page_bytes() const { return page_bytes_; }

  /// Any thread may call it. Two that miss the same page both fetch it.
  template <typename Fetch>
  Page get(Key key, Fetch fetch) {
    std::unique_lock lock(mutex_);
    if (const auto found = places_.find(key); found != places_.end()) {
      pages_.splice(pages_.begin(), pages_, found->second);
      return pages_.front().second;
    }
    lock.unlock();
    Page page = std::make_shared<const Bytes>(fetch());
    lock.lock();
    if (!places_.contains(key)) places_[key] = pages_.emplace(pages_.begin(), key, page);
    if (pages_.size() > most_pages_) {
      places_.erase(pages_.back().first);
      pages_.pop_back();
    }
    return page;
  }

 private:
  using Pages = std::list<std::pair<Key, Page>>;

  std::uint64_t page_bytes_;
  std::uint64_t most_pages_;
  std::mutex mutex_;
  Pages pages_;  // The most recently used comes first.
  std::map<Key, Pages::iterator> places_;
};

}  // namespace chomp
