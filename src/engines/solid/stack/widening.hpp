// Widening turns marks over one node into marks over a node with higher caps: each position copies the mark
// of what the lower caps cut it to. Each pair of nodes is compiled once, into long copies and into shuffles
// of single words.
#pragma once

#include <cstdint>
#include <mutex>
#include <unordered_map>
#include <vector>

#include "engines/solid/stack/arena.hpp"
#include "engines/solid/stack/stack_tree.hpp"

namespace chomp {

struct Widening {
  /// Loads and stores start at any byte, so they can count on this many bits.
  static constexpr unsigned kChunkBits = 56;

  /// Moves the bits `take` of the chunk at `from` to the places `put` of the chunk being written.
  struct Shuffle {
    std::uint32_t from = 0;
    std::uint32_t advance = 0;  ///< The chunk's size, if this completes it.
    std::uint64_t take = 0;
    std::uint64_t put = 0;
  };
  struct Step;
  // Both are empty for a plain copy, and otherwise one is.
  const Step* steps = nullptr;
  const Shuffle* shuffles = nullptr;
  std::uint64_t count = 0;  ///< Of those, or of the bits to copy.

  /// Few widenings are used twice in a row, so the wait for memory would cost more than the work.
  void prefetch() const {
    constexpr std::size_t kLines = 6;
    const auto* const start =
        steps != nullptr ? reinterpret_cast<const char*>(steps) : reinterpret_cast<const char*>(shuffles);
    for (std::size_t line = 0; start != nullptr && line < kLines; ++line)
      __builtin_prefetch(start + (64 * line));
  }
};

/// Widens `repeats` sources that lie `stride` apart.
struct Widening::Step {
  std::uint64_t from = 0;
  std::uint64_t stride = 0;
  std::uint64_t repeats = 1;
  Widening part;
};

/// Both buffers have kSlackWords after their last bit.
using WidenKernel = void (*)(const Widening& widening, const std::uint64_t* source, std::uint64_t* target);
WidenKernel widen_kernel();

/// For any number of threads.
class Widenings {
 public:
  explicit Widenings(const StackTree& tree) : tree_(tree) {}
  const Widening& between(NodeId narrow, NodeId wide);

 private:
  const Widening& compile(NodeId narrow, NodeId wide);
  [[nodiscard]] std::vector<Widening::Shuffle> shuffles(NodeId narrow, NodeId wide) const;

  const StackTree& tree_;
  std::mutex mutex_;
  Arena arena_;
  std::unordered_map<std::uint64_t, Widening> compiled_;
};

}  // namespace chomp
