// Widening turns marks over one node into marks over a node with higher caps: each position copies the mark
// of what the lower caps cut it to. Each pair of nodes is compiled once, into long copies and into shuffles
// of single words.
#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <vector>

#include "solid/stack_tree.hpp"

namespace chomp {

struct Widening {
  /// Loads and stores start at any byte, so they can count on this many bits.
  static constexpr unsigned kChunkBits = 56;

  struct Step {
    std::uint64_t from = 0;
    std::uint64_t size = 0;
    const Widening* part = nullptr;  ///< Null for a plain copy.
  };
  /// Moves the bits `take` of the chunk at `from` to the places `put` of the chunk being written.
  struct Shuffle {
    std::uint32_t from = 0;
    std::uint32_t advance = 0;  ///< The chunk's size, if this completes it.
    std::uint64_t take = 0;
    std::uint64_t put = 0;
  };
  // One of them is empty.
  std::vector<Step> steps;
  std::vector<Shuffle> shuffles;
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
  std::map<std::pair<NodeId, NodeId>, Widening> compiled_;
};

}  // namespace chomp
