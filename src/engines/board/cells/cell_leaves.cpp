#include "engines/board/cells/cell_leaves.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <numeric>
#include <type_traits>
#include <utility>

#include "engines/bits/word.hpp"
#include "rules/score.hpp"

namespace chomp {
namespace {

using Score = std::uint8_t;

/// Spares a branch that no processor predicts.
constexpr auto kLengths = [] {
  std::array<std::int16_t, 256> lengths{};
  for (std::size_t score = 0; score < lengths.size(); ++score)
    lengths[score] = static_cast<std::int16_t>(length_of(static_cast<Score>(score)));
  return lengths;
}();

std::size_t leaf_size(const CellRanking& ranking, int cells, std::size_t most) {
  return ranking.count(ranking.widest(cells, most), cells);
}

/// Calls visit(parent, child) for each bite within a leaf, by rising parent, and returns the positions'
/// cells.
template <typename Visit>
std::vector<std::uint8_t> for_each_leaf_bite(const CellRanking& ranking, int cells, std::size_t size,
                                             Visit visit) {
  std::vector<std::uint8_t> totals;
  Rows rows(static_cast<std::size_t>(cells));
  Rows left;
  for (std::size_t parent = 0; parent < size; ++parent, CellRanking::advance_within(rows, cells)) {
    totals.push_back(
        static_cast<std::uint8_t>(std::reduce(rows.begin(), rows.end(), ranking.cells() - cells)));
    for (Level row = 0; row < rows.size() && rows[row] > 0; ++row) {
      left.assign(rows.begin(), std::ranges::find(rows, 0));
      for (int length = rows[row]; length-- > 0;) {
        cut(left, row, length);
        visit(parent, ranking.rank_within(left, cells));
      }
    }
  }
  return totals;
}

void keep_longer(CellTally::Longest& longest, CellTally::Longest other) {
  if (other.length > longest.length || (other.length == longest.length && other.rank < longest.rank))
    longest = other;
}

/// The first score from `start` on that tells of no winning bite, or a place at or past `size`.
std::size_t next_open(const Score* scores, std::size_t start, std::size_t size) {
  constexpr Word kTopBits = 0x8080'8080'8080'8080;
  for (; start < size; start += sizeof(Word)) {
    Word eight = 0;
    std::memcpy(&eight, scores + start, sizeof eight);
    if (const Word open = ~eight & kTopBits; open != 0)
      return start + (static_cast<std::size_t>(std::countr_zero(open)) / 8);
  }
  return start;
}

}  // namespace

CellTally::CellTally(int cells)
    : p_positions(static_cast<std::size_t>(cells) + 1), longest(p_positions.size()) {}

void CellTally::merge(const CellTally& other) {
  for (std::size_t cells = 0; cells < p_positions.size(); ++cells) {
    p_positions[cells] += other.p_positions[cells];
    keep_longer(longest[cells], other.longest[cells]);
  }
}

OutcomeLeaves::OutcomeLeaves(const CellRanking& ranking)
    : tables_(sizeof(LeafSet) * kMaxSize * (ranking.levels() + 1)) {
  auto* next = tables_.as<LeafSet>();
  for (int cells = 0; cells <= ranking.cells(); ++cells) {
    const std::size_t size = leaf_size(ranking, cells, kMaxSize);
    Graph& graph = graphs_.emplace_back();
    graph.longest_row = static_cast<std::size_t>(ranking.count(ranking.widest(cells, kMaxSize) - 1, cells));
    graph.closed_by = std::exchange(next, next + size);
    const auto close = [&](std::size_t parent, std::size_t child) {
      graph.closed_by[child].words[parent / 64] |= Word{1} << (parent % 64);
    };
    for (std::size_t index = 0; index < size; ++index) close(index, index);
    graph.totals = for_each_leaf_bite(ranking, cells, size, close);
  }
}

void OutcomeLeaves::solve(CellLeaf leaf, CellTally& tally, Word* shadow) const {
  const Graph& graph = graphs_[static_cast<std::size_t>(leaf.cells)];
  // NOLINTBEGIN(*-member-init): too large to clear
  std::array<std::uint16_t, kMaxSize> found;
  std::array<Word, LeafSet::kWords + kSlackWords> reached;
  // NOLINTEND(*-member-init)
  const std::size_t last_part = shadow != nullptr ? graph.longest_row : 0;
  std::uint16_t* const end =
      kernels_.solve_leaf(leaf.values, leaf.size, graph.closed_by, last_part, reached.data(), found.data());
  for (const std::uint16_t index : std::span(found.data(), end)) ++tally.p_positions[graph.totals[index]];
  if (shadow == nullptr) return;
  for (std::size_t word = 0; word < LeafSet::kWords; ++word) reached[word] |= leaf.values[word];
  std::fill_n(&reached[LeafSet::kWords], kSlackWords, 0);
  kernels_.merge_bits(shadow, reached.data(), last_part, &reached[LeafSet::kWords], leaf.size - last_part);
}

LengthLeaves::LengthLeaves(const CellRanking& ranking, std::span<const Rows> known) {
  for (int cells = 0; cells <= ranking.cells(); ++cells) {
    const std::size_t size = leaf_size(ranking, cells, kMaxSize);
    Graph& graph = graphs_.emplace_back();
    graph.parents.resize(size);
    graph.children.resize(size);
    graph.totals = for_each_leaf_bite(ranking, cells, size, [&](std::size_t parent, std::size_t child) {
      graph.parents[child].push_back(static_cast<std::uint16_t>(parent));
      graph.children[parent].push_back(static_cast<std::uint16_t>(child));
    });
  }
  for (const Rows& rows : known) known_ranks_.push_back(ranking.rank(rows));
  std::ranges::sort(known_ranks_);
}

void LengthLeaves::solve(CellLeaf leaf, CellTally& tally) const {
  const Graph& graph = graphs_[static_cast<std::size_t>(leaf.cells)];
  auto* const scores = reinterpret_cast<Score*>(leaf.values);
  const std::size_t size = leaf.size;
  // Every score is negated at the end, as an N-position's must be. So a P-position's is negated beforehand.
  for (std::size_t index = next_open(scores, 0, size); index < size;
       index = next_open(scores, index + 1, size)) {
    Score best = scores[index];
    for (const std::size_t child : graph.children[index])
      best = std::max(best, static_cast<Score>(-scores[child]));
    if (std::ranges::binary_search(known_ranks_, leaf.first_rank + index)) best = 0;
    const auto own = static_cast<Score>(kLostAtOnce<Score> - best);
    for (const std::size_t parent : graph.parents[index]) {
      if (parent >= size) break;
      scores[parent] = std::max(scores[parent], own);
    }
    scores[index] = static_cast<Score>(-own);
    ++tally.p_positions[graph.totals[index]];
  }
  for (std::size_t index = 0; index < size; ++index) scores[index] = static_cast<Score>(-scores[index]);

  const std::uint8_t* const totals = graph.totals.data();
  CellTally::Longest* const longest = tally.longest.data();
  for (std::size_t index = 0; index < size; ++index) {
    // A thread meets its positions in order.
    if (const int length = kLengths[scores[index]]; length > longest[totals[index]].length)
      longest[totals[index]] = {.length = length, .rank = leaf.first_rank + index};
  }
}

template <Value kMeasure>
MeasureLeaves<kMeasure>::MeasureLeaves(const CellRanking& ranking, const RankValues* found, unsigned least)
    : found_(found->stored<std::uint8_t>()), least_(least) {
  for (int cells = 0; cells <= ranking.cells(); ++cells) {
    Graph& graph = graphs_.emplace_back();
    graph.ends.resize(leaf_size(ranking, cells, kMaxSize));
    for_each_leaf_bite(ranking, cells, graph.ends.size(), [&](std::size_t parent, std::size_t child) {
      graph.children.push_back(static_cast<std::uint8_t>(child));
      graph.ends[parent] = static_cast<std::uint16_t>(graph.children.size());
    });
  }
}

template <Value kMeasure>
void MeasureLeaves<kMeasure>::solve(CellLeaf leaf, CellTally& /*tally*/) const {
  using Mark = std::conditional_t<kCounts, std::uint8_t, Word>;
  const Graph& graph = graphs_[static_cast<std::size_t>(leaf.cells)];
  auto* const marks = reinterpret_cast<Mark*>(leaf.values);
  std::uint8_t* const found = found_ + leaf.first_rank;
  const std::uint8_t* child = graph.children.data();
  for (std::size_t index = 0; index < leaf.size; ++index) {
    const std::uint8_t* const end = graph.children.data() + graph.ends[index];
    Word all = marks[index];
    if constexpr (kCounts) {
      for (; child != end; ++child) all += marks[*child];
      found[index] = static_cast<std::uint8_t>(all + 1);
      marks[index] = all == 0 ? 1 : 0;
    } else if (found[index] != 0) {
      child = end;
      marks[index] = 0;
    } else {
      for (; child != end; ++child) all |= marks[*child];
      marks[index] = ~all & (all + 1);
      if (~all != 0)
        found[index] = static_cast<std::uint8_t>(least_ + static_cast<unsigned>(std::countr_one(all)) + 1);
    }
  }
}

template class MeasureLeaves<Value::kGrundy>;
template class MeasureLeaves<Value::kWinningMoves>;

}  // namespace chomp
