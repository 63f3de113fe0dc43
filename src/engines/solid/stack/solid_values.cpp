#include "engines/solid/stack/solid_values.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <unordered_map>

#include "engines/solid/stack/made_once.hpp"
#include "rules/score.hpp"

namespace chomp {
namespace {

/// A Grundy value, a number of winning moves, or the score of a length.
using Stored = std::uint16_t;
using Indices = std::vector<std::uint16_t>;

/// The bites within a leaf.
struct LeafBites {
  std::vector<std::uint32_t> starts;
  Indices children;

  LeafBites(const StackTree& tree, NodeId leaf) : starts(tree[leaf].size + 1) {
    tree.for_each_bite(leaf, 0, [&](std::uint64_t parent, std::uint64_t /*child*/) { ++starts[parent]; });
    for (std::size_t index = 1; index < starts.size(); ++index) starts[index] += starts[index - 1];
    children.resize(starts.back());
    tree.for_each_bite(leaf, 0, [&](std::uint64_t parent, std::uint64_t child) {
      children[--starts[parent]] = static_cast<std::uint16_t>(child);
    });
  }
  [[nodiscard]] std::span<const std::uint16_t> of(std::size_t parent) const {
    return std::span(children).subspan(starts[parent], starts[parent + 1] - starts[parent]);
  }
};

/// A set of the values from some start on, small enough for registers.
class Window {
 public:
  static constexpr unsigned kSize = 256;

  explicit Window(unsigned start) : start_(start) {}
  void add(unsigned value) {
    const Half* const single = kSingles[std::min(value - start_, kSize)].data();
    low_ |= single[0];
    high_ |= single[1];
  }
  /// Counted from the start; kSize if there is none.
  [[nodiscard]] unsigned first_missing() const {
    unsigned count = 0;
    for (const std::uint64_t word : {low_[0], low_[1], high_[0], high_[1]}) {
      count += static_cast<unsigned>(std::countr_one(word));
      if (~word != 0) break;
    }
    return count;
  }

 private:
  using Half [[gnu::vector_size(16)]] = std::uint64_t;
  /// The set of each value, and then the empty one.
  static inline const auto kSingles = []() noexcept {
    std::array<std::array<Half, 2>, kSize + 1> singles{};
    for (unsigned value = 0; value < kSize; ++value)
      singles[value][value / 128][value / 64 % 2] = std::uint64_t{1} << (value % 64);
    return singles;
  }();

  unsigned start_;
  Half low_{};
  Half high_{};
};

class ValueSolver {
 public:
  ValueSolver(const SolidPlan& plan, Stored* values, MadeOnce<LeafBites>& leaves, Team& team)
      : plan_(plan), tree_(*plan.tree), values_(values), leaves_(leaves), team_(team) {}

  void solve(const Heads& heads, std::size_t head, std::span<const Heads::Source> sources) {
    places_.clear();
    for (const Heads::Source& source : sources) places_.push_back(heads.block(source.head));
    solve_node(heads.block(head), 0);
  }

 private:
  using Place = StackTree::Edge;
  struct CutSource {
    const Stored* values = nullptr;
    const std::uint16_t* indices = nullptr;
  };

  /// `places_` has, from `first` on, the node that each bite in an earlier stack leads to.
  void solve_node(Place place, std::size_t first) {
    const StackTree::Node& node = tree_[place.child];
    if (node.size <= plan_.leaf_size) {
      solve_leaf(place, first);
      return;
    }
    team_.check();
    const auto below = [&](Place from, int height) {
      const Place next = tree_.step(from.child, node.level, height);
      return Place{.child = next.child, .offset = from.offset + next.offset};
    };
    const std::size_t end = places_.size();
    for (int height = 0; height <= node.cap; ++height) {
      for (std::size_t index = first; index < end; ++index) places_.push_back(below(places_[index], height));
      for (int left = 0; left < height; ++left) places_.push_back(below(place, left));
      solve_node(below(place, height), end);
      places_.resize(end);
    }
  }

  void solve_leaf(Place leaf, std::size_t first) {
    if (cut_bytes_ > plan_.cut_bytes) {
      cuts_.clear();
      cut_bytes_ = 0;
    }
    whole_sources_.clear();
    cut_sources_.clear();
    for (const auto [node, offset] : std::span(places_).subspan(first)) {
      if (node == leaf.child) {
        whole_sources_.push_back(values_ + offset);
        continue;
      }
      Indices& indices = cuts_[(std::uint64_t{leaf.child} << 32) | node];
      if (indices.empty()) {
        indices.reserve(tree_[leaf.child].size);
        cut_bytes_ += bytes_of_cut(indices.capacity());
        tree_.for_each_cut(leaf.child, node, 0, 0, [&](std::uint64_t /*index*/, std::uint64_t cut) {
          indices.push_back(static_cast<std::uint16_t>(cut));
        });
      }
      cut_sources_.push_back({.values = values_ + offset, .indices = indices.data()});
    }
    const LeafBites& bites = leaves_.get(leaf.child, [&] { return LeafBites(tree_, leaf.child); });
    const std::span own(values_ + leaf.offset, tree_[leaf.child].size);
    if (plan_.value == Value::kGrundy) {
      find_grundy_values(own, bites);
    } else if (plan_.value == Value::kWinningMoves) {
      count_winning_moves(own, bites);
    } else {
      find_scores(own, bites);
    }
  }

  void find_grundy_values(std::span<Stored> own, const LeafBites& bites) const {
    for (std::size_t index = 0; index < own.size(); ++index) {
      unsigned least = 0;
      for (unsigned missing = Window::kSize; missing == Window::kSize; least += missing) {
        Window seen(least);
        for (const Stored* source : whole_sources_) seen.add(source[index]);
        for (const CutSource source : cut_sources_) seen.add(source.values[source.indices[index]]);
        for (const std::size_t child : bites.of(index)) seen.add(own[child]);
        missing = seen.first_missing();
      }
      own[index] = static_cast<Stored>(least);
    }
  }

  void count_winning_moves(std::span<Stored> own, const LeafBites& bites) const {
    for (std::size_t index = 0; index < own.size(); ++index) {
      unsigned wins = 0;
      for (const Stored* source : whole_sources_) wins += source[index] == 0 ? 1U : 0U;
      for (const CutSource source : cut_sources_) wins += source.values[source.indices[index]] == 0 ? 1U : 0U;
      for (const std::size_t child : bites.of(index)) wins += own[child] == 0 ? 1U : 0U;
      own[index] = static_cast<Stored>(wins);
    }
  }

  /// The scores start as 0, which stands for no bite.
  void find_scores(std::span<Stored> own, const LeafBites& bites) const {
    for (const Stored* source : whole_sources_) {
      for (std::size_t index = 0; index < own.size(); ++index)
        own[index] = std::max(own[index], source[index]);
    }
    for (const CutSource source : cut_sources_) {
      for (std::size_t index = 0; index < own.size(); ++index)
        own[index] = std::max(own[index], source.values[source.indices[index]]);
    }
    for (std::size_t index = 0; index < own.size(); ++index) {
      Stored best = own[index];
      for (const std::size_t child : bites.of(index)) best = std::max(best, own[child]);
      own[index] = static_cast<Stored>(best >= kFirstLoss<Stored> ? -best : kLostAtOnce<Stored> - best);
    }
  }

  const SolidPlan& plan_;
  const StackTree& tree_;
  Stored* values_;
  MadeOnce<LeafBites>& leaves_;
  Team& team_;
  std::vector<Place> places_;
  /// By a leaf and a narrower one: where each position is cut to.
  std::unordered_map<std::uint64_t, Indices> cuts_;
  double cut_bytes_ = 0;
  std::vector<const Stored*> whole_sources_;
  std::vector<CutSource> cut_sources_;
};

}  // namespace

SolidValues::SolidValues(const SolidPlan& plan, const Budget& budget)
    : tree_(approved_tree(plan)), kind_(plan.value), values_(sizeof(Stored) * tree_->size()) {
  const Heads heads(*tree_, plan.heads.depth);
  MadeOnce<LeafBites> leaves(tree_->nodes().size());
  heads.solve_all(budget, plan.threads, plan.task, [&](Team& team) {
    return std::bind_front(&ValueSolver::solve,
                           std::make_shared<ValueSolver>(plan, values_.as<Stored>(), leaves, team),
                           std::cref(heads));
  });
}

int SolidValues::at_rank(std::uint64_t rank) const {
  const Stored value = values_.as<Stored>()[rank];
  return kind_ == Value::kLength ? length_of(value) : value;
}

}  // namespace chomp
