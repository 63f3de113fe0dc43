#include "engines/solid/stack/widening.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace chomp {

const Widening& Widenings::between(NodeId narrow, NodeId wide) {
  const std::scoped_lock lock(mutex_);
  return compile(narrow, wide);
}

const Widening& Widenings::compile(NodeId narrow, NodeId wide) {
  // Shuffles are quicker than short steps, but take more of the caches.
  constexpr std::uint64_t kShortestStep = 200;
  constexpr std::uint64_t kMostShuffled = 4096;
  const std::uint64_t key = (std::uint64_t{narrow} << 32) | wide;
  if (const auto found = compiled_.find(key); found != compiled_.end()) return found->second;
  const StackTree::Node& node = tree_[wide];
  if (narrow == wide) return compiled_[key] = {.count = node.size};
  // The children that both nodes have alike make one copy, and come first.
  int first = 0;
  const int common = tree_[narrow].level == node.level ? tree_[narrow].cap : 0;
  while (first <= common && tree_.step(narrow, node.level, first).child == tree_.edge(node, first).child)
    ++first;
  if (node.size <=
      std::min(kMostShuffled, kShortestStep * static_cast<std::uint64_t>(node.cap - first + 2))) {
    const std::vector<Widening::Shuffle> all = shuffles(narrow, wide);
    return compiled_[key] = {.shuffles = arena_.keep(all), .count = all.size()};
  }
  std::vector<Widening::Step> steps;
  if (first > 0) steps.push_back({.part = {.count = tree_.edge(node, first).offset}});
  const Widening* last = nullptr;
  for (int height = first; height <= node.cap; ++height) {
    const auto [source, from] = tree_.step(narrow, node.level, height);
    const Widening* part = &compile(source, tree_.edge(node, height).child);
    if (std::exchange(last, part) == part) {
      Widening::Step& step = steps.back();
      if (step.repeats == 1) step.stride = from - step.from;
      if (from == step.from + (step.repeats * step.stride)) {
        ++step.repeats;
        continue;
      }
    }
    steps.push_back({.from = from, .part = *part});
  }
  return compiled_[key] = {.steps = arena_.keep(steps), .count = steps.size()};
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
  return all;
}

}  // namespace chomp
