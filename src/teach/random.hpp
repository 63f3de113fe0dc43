#pragma once

#include <cstdint>
#include <random>
#include <utility>
#include <vector>

namespace chomp {

/// The same draws from a seed with every standard library, which its distributions do not promise.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  /// Uniform from 0 to `bound` - 1.
  std::uint64_t below(std::uint64_t bound) {
    const std::uint64_t uneven = (0 - bound) % bound;
    std::uint64_t draw = engine_();
    while (draw < uneven) draw = engine_();
    return draw % bound;
  }

  template <typename Item>
  void shuffle(std::vector<Item>& items) {
    for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace chomp
