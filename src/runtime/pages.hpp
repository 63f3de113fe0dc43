#pragma once

#include <cstddef>
#include <memory>

namespace chomp {

/// Zeroed memory straight from the system, in huge pages where it has them. A page costs nothing until it
/// is touched.
class Pages {
 public:
  Pages() = default;
  /// Throws LimitError if the system refuses.
  explicit Pages(std::size_t bytes);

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
