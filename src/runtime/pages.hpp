#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

namespace chomp {

/// Zeroed memory straight from the system, in huge pages where it has them. A page costs nothing until it
/// is touched. Under a sanitizer it is a block of the heap, of just the size that is asked for.
class Pages {
 public:
  static constexpr std::size_t kHugePage = std::size_t{2} << 20;

  Pages() = default;
  /// Throws LimitError if the system refuses.
  explicit Pages(std::uint64_t bytes);

  /// Gives back the memory of bytes that are needed no more. Calls go through the bytes in order, so whole
  /// huge pages are given: from the one that holds `start` to the one before that of `end`.
  void release(std::size_t start, std::size_t end) const;

  template <typename T>
  [[nodiscard]] T* as() const {
    return static_cast<T*>(start_.get());
  }

 private:
  struct Unmap {
    std::size_t bytes;
    void operator()(void* start) const;
  };
  std::unique_ptr<void, Unmap> start_;
};

}  // namespace chomp
