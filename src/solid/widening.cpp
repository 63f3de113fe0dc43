#include "solid/widening.hpp"

#include <algorithm>
#include <bit>

namespace chomp {

const Widening& Widenings::between(NodeId narrow, NodeId wide) {
  const std::scoped_lock lock(mutex_);
  return compile(narrow, wide);
}

const Widening& Widenings::compile(NodeId narrow, NodeId wide) {
  constexpr std::uint64_t kMostShuffled = 448;
  if (const auto found = compiled_.find({narrow, wide}); found != compiled_.end()) return found->second;
  const StackTree::Node& node = tree_[wide];
  Widening widening;
  auto& steps = widening.steps;
  if (narrow == wide) {
    steps.push_back({.size = node.size});
  } else if (node.size <= kMostShuffled) {
    widening.shuffles = shuffles(narrow, wide);
  } else {
    for (int height = 0; height <= node.cap; ++height) {
      const NodeId child = tree_.edge(node, height).child;
      const auto [source, from] = tree_.step(narrow, node.level, height);
      if (source == child && !steps.empty() && steps.back().part == nullptr &&
          steps.back().from + steps.back().size == from) {
        steps.back().size += tree_[child].size;
      } else {
        steps.push_back({.from = from,
                         .size = tree_[child].size,
                         .part = source == child ? nullptr : &compile(source, child)});
      }
    }
  }
  return compiled_[{narrow, wide}] = std::move(widening);
}

std::vector<Widening::Shuffle> Widenings::shuffles(NodeId narrow, NodeId wide) const {
  std::vector<Widening::Shuffle> all;
  std::ptrdiff_t chunk_start = 0;
  tree_.for_each_cut(wide, narrow, 0, 0, [&](std::uint64_t index, std::uint64_t from) {
    // A shuffle keeps its bits in order, so a position that looks back starts another.
    auto shuffle = std::find_if(all.begin() + chunk_start, all.end(), [&](const Widening::Shuffle& open) {
      return from >= open.from + static_cast<std::uint64_t>(std::bit_width(open.take)) &&
             from < open.from + Widening::kChunkBits;
    });
    if (shuffle == all.end()) shuffle = all.insert(shuffle, {.from = static_cast<std::uint32_t>(from)});
    const auto place = static_cast<std::uint32_t>(index % Widening::kChunkBits);
    shuffle->take |= std::uint64_t{1} << (from - shuffle->from);
    shuffle->put |= std::uint64_t{1} << place;
    if (place + 1 < Widening::kChunkBits && index + 1 < tree_[wide].size) return;
    all.back().advance = place + 1;
    chunk_start = std::ssize(all);
  });
  all.shrink_to_fit();
  return all;
}

}  // namespace chomp
