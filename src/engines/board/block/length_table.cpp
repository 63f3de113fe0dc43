#include "engines/board/block/length_table.hpp"

#include <mutex>
#include <numeric>

#include "engines/board/block/block_graph.hpp"
#include "engines/board/block/known_addresses.hpp"
#include "engines/board/block/length_push.hpp"

namespace chomp {
namespace {

const SievePlan& approved_outcomes(const LengthPlan& plan) {
  if (plan.estimate.refusal) throw LimitError(*plan.estimate.refusal);
  return plan.outcomes;
}

}  // namespace

LengthTable::LengthTable(const LengthPlan& plan, std::span<const Rows> known, const Budget& budget,
                         const BlockVisit& visit)
    : outcomes_(approved_outcomes(plan), budget),
      layout_(plan.layout()),
      addresses_(layout_),
      rules_(layout_),
      losses_before_(layout_.tiles().size() + 1),
      length_bytes_(length_bytes_for(std::reduce(plan.outcomes.shape.begin(), plan.outcomes.shape.end()))) {
  const std::uint64_t blocks = layout_.blocks().size();
  const std::uint64_t tiles = layout_.tiles().size();
  for (std::uint64_t block = 0; block < blocks; ++block)
    first_tiles_.push_back(layout_.tiles().locate(layout_.blocks().piece(block).head).piece);
  first_tiles_.push_back(tiles);
  for (std::uint64_t tile = 0; tile < tiles; ++tile)
    losses_before_[tile + 1] = losses_before_[tile] + outcomes_.list(tile).size();
  halves_ = Pages(losses_before_.back() * length_bytes_);
  if (plan.keeps_every_length) {
    // A block may be tried with one byte a score, and then take two.
    kept_scores_ = Pages((3 * layout_.size()) + (2 * blocks * kSlackBytes));
    kept_.resize(blocks);
  }
  sieve(plan, known, budget, visit);
}

/// Until a block is solved, its halves are the most that has been pushed to them.
void LengthTable::sieve(const LengthPlan& plan, std::span<const Rows> known, const Budget& budget,
                        const BlockVisit& visit) {
  const KnownAddresses known_addresses(addresses_, known);
  const BlockGraph graph(layout_, budget);
  BlockQueue queue(graph);
  for (std::uint64_t block = 0; block < graph.size(); ++block) queue.add(block, graph.sources(block));
  std::vector<std::mutex> locks(graph.size());
  BlockScorer::Room room;
  if (keeps_every_length())
    room = [this](std::uint64_t bytes) {
      return kept_scores_.as<std::uint8_t>() + kept_bytes_.fetch_add(bytes);
    };
  const auto push = [&](std::uint64_t parent, std::span<const std::uint16_t> offers) {
    const std::scoped_lock lock(locks[parent]);
    raise_halves(offers, length_bytes_, halves_from(first_tiles_[parent]));
  };
  std::atomic<unsigned> threads = 0;
  Team::run(budget, plan.threads, plan.task, layout_.size(), [&](Team& team) {
    const unsigned thread = threads++;
    BlockScorer scorer(layout_, rules_, team, source_lists(), room);
    LengthPusher pusher(layout_, rules_);
    BlockLosses losses;
    for (std::uint64_t block = 0; take_block(queue, block, team);) {
      load(block, losses);
      known_addresses.mark(block, losses);
      const BlockScores scores = scorer.solve(block, losses);
      store_halves(losses.halves, length_bytes_, halves_from(first_tiles_[block]));
      for (const std::uint32_t parent : graph.parents(block)) {
        team.check();
        load_tiles(parent, losses.tiles);
        push(parent, pusher.offers(scores, parent, losses.tiles));
        queue.arrive(parent);
      }
      if (keeps_every_length()) kept_[block] = scores;
      if (visit) visit(thread, scores);
    }
  });
}

std::uint64_t LengthTable::bytes() const {
  return outcomes_.bytes() + (losses_before_.size() * sizeof(std::uint64_t)) +
         (losses_before_.back() * length_bytes_) + kept_bytes_;
}

std::optional<int> LengthTable::loss(const Address& address) const {
  const std::uint64_t tile = first_tiles_[address.block] + address.tile;
  const int index = kernels_.find_slot(outcomes_.list(tile), static_cast<std::uint16_t>(address.slot));
  if (index < 0) return std::nullopt;
  return list(tile).length(static_cast<std::size_t>(index));
}

void LengthTable::load_tiles(std::uint64_t block, std::vector<GapList>& tiles) const {
  tiles.clear();
  for (std::uint64_t tile = first_tiles_[block]; tile < first_tiles_[block + 1]; ++tile)
    tiles.push_back(outcomes_.list(tile));
}

void LengthTable::load(std::uint64_t block, BlockLosses& losses) const {
  load_tiles(block, losses.tiles);
  losses.halves.resize(losses_before_[first_tiles_[block + 1]] - losses_before_[first_tiles_[block]]);
  load_halves(halves_from(first_tiles_[block]), length_bytes_, losses.halves);
}

BlockScorer::SourceLists LengthTable::source_lists() const {
  return [this](const TileRef& tile) { return list(tile.number); };
}

void LengthTable::for_each_block(const std::function<bool(const BlockScores&)>& visit) const {
  Team alone;
  BlockScorer scorer(layout_, rules_, alone, source_lists());
  BlockLosses losses;
  for (std::uint64_t block = 0; block < layout_.blocks().size(); ++block) {
    load(block, losses);
    if (!visit(scorer.solve_again(block, losses))) return;
  }
}

}  // namespace chomp
