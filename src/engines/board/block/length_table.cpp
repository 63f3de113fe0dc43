#include "engines/board/block/length_table.hpp"

#include <atomic>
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

/// What the threads share while they fill a table. Until a block is solved, its halves are the most that has
/// been pushed to them.
class LengthTable::Sieve {
 public:
  Sieve(LengthTable& table, std::span<const Rows> known, const Budget& budget)
      : table_(table),
        known_(table.addresses_, known),
        graph_(table.layout_, budget),
        queue_(graph_),
        locks_(graph_.size()) {
    for (std::uint64_t block = 0; block < graph_.size(); ++block) queue_.add(block, graph_.sources(block));
  }

  [[nodiscard]] std::uint64_t kept_bytes() const { return kept_bytes_; }

  void work(Team& team, const BlockVisit& visit) {
    const unsigned thread = threads_++;
    BlockScorer scorer(table_.layout_, table_.rules_, team, table_.source_lists(), room());
    LengthPusher pusher(table_.layout_, table_.rules_);
    BlockLosses losses;
    for (std::uint64_t block = 0; take_block(queue_, block, team);) {
      table_.load(block, losses);
      known_.mark(block, losses);
      const BlockScores scores = scorer.solve(block, losses);
      store_halves(losses.halves, table_.length_bytes_, halves_of(block));
      for (const std::uint32_t parent : graph_.parents(block)) {
        team.check();
        table_.load_tiles(parent, losses.tiles);
        raise(parent, pusher.offers(scores, parent, losses.tiles));
      }
      if (table_.keeps_every_length()) table_.kept_[block] = scores;
      if (visit) visit(thread, scores);
    }
  }

 private:
  BlockScorer::Room room() {
    if (!table_.keeps_every_length()) return nullptr;
    return [this](std::uint64_t bytes) {
      return table_.kept_scores_.as<std::uint8_t>() + kept_bytes_.fetch_add(bytes);
    };
  }

  [[nodiscard]] std::uint8_t* halves_of(std::uint64_t block) const {
    return table_.halves_from(table_.first_tiles_[block]);
  }

  void raise(std::uint64_t block, std::span<const std::uint16_t> offers) {
    {
      const std::scoped_lock lock(locks_[block]);
      raise_halves(offers, table_.length_bytes_, halves_of(block));
    }
    queue_.arrive(block);
  }

  LengthTable& table_;
  KnownAddresses known_;
  BlockGraph graph_;
  BlockQueue queue_;
  std::vector<std::mutex> locks_;
  std::atomic<unsigned> threads_ = 0;
  std::atomic<std::uint64_t> kept_bytes_ = 0;
};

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

  Sieve sieve(*this, known, budget);
  Team::run(budget, plan.threads, plan.task, layout_.size(), [&](Team& team) { sieve.work(team, visit); });
  kept_bytes_ = sieve.kept_bytes();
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

bool LengthTable::for_each_block(const std::function<bool(const BlockScores&)>& visit) const {
  if (keeps_every_length()) return std::ranges::all_of(kept_, visit);
  Team alone;
  BlockScorer scorer(layout_, rules_, alone, source_lists());
  BlockLosses losses;
  for (std::uint64_t block = 0; block < layout_.blocks().size(); ++block) {
    load(block, losses);
    if (!visit(scorer.solve_again(block, losses))) return false;
  }
  return true;
}

}  // namespace chomp
