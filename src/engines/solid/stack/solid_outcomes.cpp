#include "engines/solid/stack/solid_outcomes.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <numeric>
#include <utility>

#include "engines/bits/bit_runs.hpp"
#include "engines/bits/word.hpp"
#include "engines/solid/stack/made_once.hpp"
#include "engines/solid/stack/widening.hpp"
#include "runtime/pages.hpp"
#include "runtime/quantities.hpp"

namespace chomp {
namespace {

/// For each leaf, the largest leaf that starts with all its positions. Sharing one table keeps the tables in
/// cache.
std::vector<NodeId> largest_leaves(const StackTree& tree, std::uint64_t leaf_size) {
  std::vector<NodeId> by_first_edge(tree.edges());
  for (NodeId id = 1; id < tree.nodes().size(); ++id) {
    if (tree[id].size <= leaf_size) by_first_edge[tree[id].first_edge] = id;
  }
  std::vector<NodeId> largest(tree.nodes().size());
  std::ranges::transform(tree.nodes(), largest.begin(),
                         [&](const StackTree::Node& node) { return by_first_edge[node.first_edge]; });
  return largest;
}

/// Solves a few positions one by one. On entry a value is set if a bite outside them wins, and on return if
/// the position is P. `parents` has `stride` words for each: the set of those that can bite to it.
void sieve_stack_leaf(Word* values, std::uint64_t size, const Word* parents, std::uint64_t stride) {
  const std::uint64_t words = words_for(size);
  values[size / 64] |= ~std::uint64_t{0} << (size % 64);
  for (std::uint64_t word = 0; word < words; ++word) {
    std::uint64_t losses = 0;
    for (std::uint64_t open = ~values[word]; open != 0;) {
      const std::uint64_t index = (64 * word) + static_cast<std::uint64_t>(std::countr_zero(open));
      const Word* const own = parents + (index * stride);
      for (std::uint64_t later = word + 1; later < words; ++later) values[later] |= own[later];
      losses |= open & (0 - open);
      open &= (open - 1) & ~own[word];
    }
    values[word] = losses;
  }
}

/// What the threads share.
struct SharedStacks {
  const StackTree& tree;
  const SolidPlan& plan;
  const Heads& heads;
  std::vector<Bytes>& lists;
  Widenings widenings{tree};
  /// By edge: from the child before it.
  std::vector<std::atomic<const Widening*>> edge_widenings{tree.edges()};
  std::vector<NodeId> largest_leaf = largest_leaves(tree, plan.leaf_size);
  /// By leaf: for each position, the set of those that can bite to it.
  MadeOnce<const Word*> parents{tree.nodes().size()};
  Arena arena{};
};

/// Marks with room to widen.
class Shadow {
 public:
  explicit Shadow(std::uint64_t bits = 0) : pages_{room_for(bits), room_for(bits)} {}
  static Pages room_for(std::uint64_t bits) { return Pages(sizeof(Word) * (words_for(bits) + kSlackWords)); }

  [[nodiscard]] Word* marks() const { return marks_; }
  void widen(WidenKernel kernel, const Widening& widening) {
    kernel(widening, marks_, spare_);
    std::swap(marks_, spare_);
  }

 private:
  std::array<Pages, 2> pages_;
  Word* marks_ = pages_[0].as<Word>();
  Word* spare_ = pages_[1].as<Word>();
};

class BlockSolver {
 public:
  BlockSolver(SharedStacks& shared, Team& team)
      : shared_(shared),
        tree_(shared.tree),
        team_(team),
        leaf_size_(shared.plan.leaf_size),
        gathered_(shared.plan.heads.largest_block),
        block_(Shadow::room_for(shared.plan.heads.largest_block)) {
    const std::size_t depth = shared.plan.heads.depth;
    std::vector<std::uint64_t> largest(tree_.levels() + 1);
    for (const StackTree::Node& node : tree_.nodes()) {
      if (node.level >= depth && node.size > leaf_size_)
        largest[node.level] = std::max(largest[node.level], tree_[tree_.edge(node, node.cap).child].size);
    }
    for (const std::uint64_t bits : largest)
      rooms_.push_back({.shadow = Shadow(bits), .values = Shadow::room_for(bits)});
    // Stacks of the head that cut the same stacks of the block can share their widening.
    for (std::size_t level = 0; level < depth; ++level) {
      const auto cuts_alike = [&](std::size_t earlier) {
        for (std::size_t later = depth; later < tree_.levels(); ++later) {
          if (tree_.cuts(level, later) != tree_.cuts(earlier, later)) return false;
        }
        return true;
      };
      std::size_t first = 0;
      while (!cuts_alike(first)) ++first;
      first_alike_.push_back(first);
    }
  }

  void solve(std::size_t head, std::span<const Heads::Source> bites) {
    const NodeId node = shared_.heads.block(head).child;
    Word* const values = block_.as<Word>();
    std::fill_n(values, words_for(tree_[node].size), 0);
    sources_.assign(bites.begin(), bites.end());
    std::ranges::sort(sources_, {}, [&](const Heads::Source& source) {
      return std::pair(first_alike_[source.level], source.height);
    });
    for (auto source = sources_.begin(); source != sources_.end();) {
      const std::size_t kind = first_alike_[source->level];
      NodeId narrow = shared_.heads.block(source->head).child;
      std::fill_n(gathered_.marks(), words_for(tree_[narrow].size), 0);
      for (; source != sources_.end() && first_alike_[source->level] == kind; ++source) {
        team_.check();
        widen_gathered(narrow, shared_.heads.block(source->head).child);
        mark(shared_.lists[source->head]);
      }
      widen_gathered(narrow, node);
      kernels_.merge_bits(values, gathered_.marks(), 0, values, tree_[node].size);
    }
    solve_node(node, values);
    store(values, tree_[node].size, shared_.lists[head]);
  }

 private:
  /// For one stack: its shadow, and the values of all that comes after it.
  struct Room {
    Shadow shadow;
    Pages values;
  };

  void widen_gathered(NodeId& narrow, NodeId wide) {
    if (narrow != wide) gathered_.widen(widen_, shared_.widenings.between(narrow, wide));
    narrow = wide;
  }

  void mark(const Bytes& gaps) const {
    Word* const marks = gathered_.marks();
    std::uint64_t index = 0;
    for (const std::uint8_t gap : gaps) {
      index += gap;
      marks[index / 64] |= Word{gap != kSkipGap} << (index % 64);
    }
  }

  void store(Word* values, std::uint64_t size, Bytes& list) {
    values[size / 64] &= (Word{1} << (size % 64)) - 1;
    gaps_.clear();
    std::uint64_t last = 0;
    for (std::uint64_t word = 0; word < words_for(size); ++word) {
      for (Word left = values[word]; left != 0; left &= left - 1) {
        const std::uint64_t index = (64 * word) + static_cast<std::uint64_t>(std::countr_zero(left));
        add_gap(gaps_, index - std::exchange(last, index));
      }
    }
    list = gaps_;
  }

  /// On entry the values are set where a bite in an earlier stack wins, and on return where the position is
  /// P.
  void solve_node(NodeId id, Word* values) {
    const StackTree::Node& node = tree_[id];
    if (node.size <= leaf_size_) {
      solve_leaf(id, values);
      return;
    }
    team_.check();
    Room& room = rooms_[node.level];
    Word* const own = room.values.as<Word>();
    std::fill_n(room.shadow.marks(), words_for(tree_[tree_.edge(node, 0).child].size), 0);
    for (int height = 0;; ++height) {
      const auto [child, offset] = tree_.edge(node, height);
      const std::uint64_t size = tree_[child].size;
      std::atomic<const Widening*>& known =
          shared_.edge_widenings[node.first_edge + static_cast<std::size_t>(height)];
      if (const Widening* next = known.load(std::memory_order_acquire)) next->prefetch();
      kernels_.merge_bits(own, values, offset, room.shadow.marks(), size);
      solve_node(child, own);
      kernels_.overwrite(values, offset, own, size);
      if (height == node.cap) return;
      kernels_.merge_bits(room.shadow.marks(), own, 0, room.shadow.marks(), size);
      if (const NodeId next = tree_.edge(node, height + 1).child; next != child) {
        if (known.load(std::memory_order_acquire) == nullptr)
          known.store(&shared_.widenings.between(child, next), std::memory_order_release);
        room.shadow.widen(widen_, *known.load(std::memory_order_acquire));
      }
    }
  }

  void solve_leaf(NodeId id, Word* values) {
    const NodeId largest = shared_.largest_leaf[id];
    const std::uint64_t words = words_for(tree_[largest].size);
    const Word* const parents = shared_.parents.get(largest, [&] {
      std::vector<Word> sets(tree_[largest].size * words);
      tree_.for_each_bite(largest, 0, [&](std::uint64_t parent, std::uint64_t child) {
        sets[(child * words) + (parent / 64)] |= Word{1} << (parent % 64);
      });
      return shared_.arena.keep(sets);
    });
    sieve_stack_leaf(values, tree_[id].size, parents, words);
  }

  SharedStacks& shared_;
  const StackTree& tree_;
  Team& team_;
  std::uint64_t leaf_size_;
  BitKernels kernels_ = bit_kernels();
  WidenKernel widen_ = widen_kernel();
  Shadow gathered_;  // From the lists of other blocks.
  Pages block_;
  std::vector<Room> rooms_;  // By level.
  std::vector<std::size_t> first_alike_;
  std::vector<Heads::Source> sources_;
  Bytes gaps_;
};

}  // namespace

SolidOutcomes::SolidOutcomes(const SolidPlan& plan, const Budget& budget, const SolidCheckpoint* checkpoint)
    : tree_(approved_tree(plan)), heads_(*tree_, plan.heads.depth), lists_(heads_.size()) {
  SharedStacks shared{.tree = *tree_, .plan = plan, .heads = heads_, .lists = lists_};
  const std::uint64_t memory = budget.memory_bytes();
  std::atomic<std::uint64_t> p_positions = 0;
  std::atomic<std::uint64_t> stored_bytes = 0;
  heads_.solve_all(budget, plan.threads, plan.task, [&](Team& team) {
    return [&, solver = std::make_shared<BlockSolver>(shared, team)](std::size_t head,
                                                                     std::span<const Heads::Source> sources) {
      Bytes& list = lists_[head];
      auto kept = checkpoint != nullptr ? checkpoint->read(head) : std::nullopt;
      if (kept && GapTotals(kept->body).last < (*tree_)[heads_.block(head).child].size) {
        list = std::move(kept->body);
      } else {
        solver->solve(head, sources);
        if (checkpoint != nullptr) checkpoint->write(head, list);
      }
      p_positions += GapTotals(list).count;
      require_within(plan.task, stored_bytes += list.size(), memory);
    };
  });
  p_positions_ = p_positions;
}

std::vector<bool> SolidOutcomes::are_p(const std::vector<std::uint64_t>& ranks) const {
  std::vector<std::size_t> order(ranks.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t index) { return ranks[index]; });
  std::vector<bool> answers(ranks.size());
  for (auto next = order.begin(); next != order.end();) {
    const std::size_t head = heads_.head_of(ranks[*next]);
    const std::uint64_t end = heads_.block(head).offset + (*tree_)[heads_.block(head).child].size;
    for_each_loss(head, [&](std::uint64_t rank) {
      for (; next != order.end() && ranks[*next] <= rank; ++next) answers[*next] = ranks[*next] == rank;
    });
    while (next != order.end() && ranks[*next] < end) ++next;
  }
  return answers;
}

}  // namespace chomp
