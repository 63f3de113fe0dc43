#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engines/board/block/block_walker.hpp"
#include "engines/board/block/gap_kernels.hpp"
#include "engines/board/block/level_buffers.hpp"
#include "engines/board/block/outcome_kernels.hpp"

namespace chomp {

using OutcomeBuffers = LevelBuffers<Word, kWordBits>;

/// A BlockWalker's solver for outcomes. Lists has add(tile, slots), and list(source_tile), which must stay
/// valid until the next call for the same source.
template <typename Lists>
class OutcomeSolver {
 public:
  using Unit = Word;
  static constexpr std::uint64_t kSlotsPerUnit = kWordBits;

  OutcomeSolver(const Layout& layout, const OutcomeRules& rules, Lists& lists)
      : rules_(rules),
        lists_(lists),
        shadows_(OutcomeBuffers::largest_shadow_slots(layout)),
        open_(OutcomeBuffers::tile_slots(layout)),
        lost_({kOutcomeTileSlots}),
        found_(kMostUnpackedSlots) {}

  OutcomeBuffers& shadows() { return shadows_; }
  static void clear(Word* marks) { marks[0] = 1; }
  void widen(Word* marks, Level level, int width) const { kernels_.widen(rules_, marks, level, width); }
  static void merge(Word* marks, const Word* others, std::uint64_t slots) {
    for (std::size_t word = 0; word < slots / kWordBits; ++word) marks[word] &= others[word];
  }

  void absorb(Word* marks, const TileRef& tile) {
    const GapList list = lists_.list(tile);
    gap_kernels_.close_listed({&list, 1}, marks, found_.data());
  }
  void absorb_part(Word* marks, const TileRef& tile, std::uint64_t skipped, std::uint64_t size) const {
    lists_.list(tile).for_each([&](std::uint32_t slot) {
      if (slot >= skipped + size) return false;
      if (slot >= skipped) close_slot(marks, slot - skipped);
      return true;
    });
  }

  void solve(const TileJob<Word>& job) {
    if (job.tile.number == 0) close_slot(job.shadows.front(), 0);  // The empty board is no P-position.
    const std::size_t words = job.tile.size / kWordBits;
    // A P-position of few rows wins whole tiles, and then their sources need not be read.
    const bool any_open = kernels_.intersect(job.shadows, words, open_[job.level]);
    if (any_open) {
      source_lists_.clear();
      for (const TileRef& source : job.sources) source_lists_.push_back(lists_.list(source));
      gap_kernels_.close_listed(source_lists_, open_[job.level], found_.data());
    }
    std::size_t count = 0;
    if (any_open || job.keeps_shadow) {
      const OutcomeScratch scratch{.rules = &rules_,
                                   .shadows = shadows_.data(),
                                   .open = open_.data(),
                                   .lost = lost_[0],
                                   .found = found_.data(),
                                   .upcoming = job.shadows.front() + words};
      count = kernels_.sieve_tile(scratch, job.level, job.width, job.keeps_shadow);
    }
    if (count > 0) {
      for (Word* shadow : job.growing_shadows) kernels_.close_lost(shadow, lost_[0], words);
    }
    lists_.add(job.tile.number, std::span(found_).first(count));
  }

 private:
  OutcomeKernels kernels_ = outcome_kernels();
  GapKernels gap_kernels_ = gap_kernels();
  const OutcomeRules& rules_;
  Lists& lists_;
  OutcomeBuffers shadows_;
  OutcomeBuffers open_;
  OutcomeBuffers lost_;
  std::vector<std::uint16_t> found_;  // Between tiles, it is room to unpack a list.
  std::vector<GapList> source_lists_;
};

}  // namespace chomp
