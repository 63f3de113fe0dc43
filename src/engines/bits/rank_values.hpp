#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <utility>

#include "rules/value.hpp"
#include "runtime/pages.hpp"

namespace chomp {

/// One small number for each position, by rank. Each is stored plus 1, so that 0 stands for none yet.
class RankValues {
 public:
  static constexpr int kUnknown = -1;
  /// Bytes hold the values below this.
  static constexpr int kNarrowEnd = std::numeric_limits<std::uint8_t>::max();
  static constexpr int kWideEnd = std::numeric_limits<std::uint16_t>::max();

  explicit RankValues(std::uint64_t size) : size_(size), pages_(size) {}

  [[nodiscard]] bool is_wide() const { return is_wide_; }
  [[nodiscard]] std::uint64_t bytes() const { return is_wide_ ? 2 * size_ : size_; }
  [[nodiscard]] int at(std::uint64_t rank) const {
    return (is_wide_ ? stored<std::uint16_t>()[rank] : stored<std::uint8_t>()[rank]) - 1;
  }
  template <typename Stored>
  [[nodiscard]] Stored* stored() const {
    return pages_.as<Stored>();
  }

  /// To two bytes each.
  void widen() {
    Pages wide(2 * size_);
    std::copy_n(stored<std::uint8_t>(), size_, wide.as<std::uint16_t>());
    pages_ = std::move(wide);
    is_wide_ = true;
  }

 private:
  std::uint64_t size_;
  Pages pages_;
  bool is_wide_ = false;
};

}  // namespace chomp
