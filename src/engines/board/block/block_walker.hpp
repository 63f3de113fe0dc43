// The sieve above the level of tiles, for outcomes and lengths alike. docs/internals/block-sieve.md has the
// pictures.
//
// A *shadow* holds, for each way to fill the rows under some row, the best result of a bite in that row.
// When the row grows by one cell, the results just found join its shadow, and the shadow is *widened*: a
// position that is too wide for it gets the entry of the position that a bite clips it to.
//
// The rows of a block's head have no shadows. Their bites lead to finished blocks, the *sources*, which are
// read again instead.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "engines/board/block/layout.hpp"
#include "engines/board/block/level_buffers.hpp"
#include "engines/board/block/schedule.hpp"
#include "runtime/team.hpp"

namespace chomp {

struct TileRef {
  std::uint64_t number = 0;
  std::uint64_t start = 0;  ///< Its first slot.
  std::uint64_t size = 0;
  /// For a source's tile: which source, and where the run ends that the block reads of it, in order.
  std::size_t source = 0;
  std::uint64_t run_end = 0;
};

/// A tile that is ready to be solved, and all that bears on it.
template <typename Unit>
struct TileJob {
  TileRef tile;
  Level level = 0;
  int width = 0;
  /// The shadows of the rows above, over this tile.
  std::span<Unit* const> shadows;
  /// Those of them whose row will grow again, and so must learn this tile's results.
  std::span<Unit* const> growing_shadows;
  /// Finished tiles of the same form, whose results reach this one slot for slot.
  std::span<const TileRef> sources;
  /// Whether the first row grows past the tile, so that its own shadow must be left complete.
  bool keeps_shadow = false;
};

/// Walks the tiles of a block in order. The Solver gives the meaning to its marks:
///   Unit, kSlotsPerUnit                      what marks are stored in
///   shadows()                                the LevelBuffers for the rows' shadows
///   clear(marks)                             marks over a box of width 0: no bite is known
///   widen(marks, level, width)               from Box(level, width) to Box(level, width + 1)
///   merge(marks, others, slots)              adds other marks
///   absorb(marks, tile)                      adds the results of a finished tile
///   absorb_part(marks, tile, skipped, size)  adds those of a run of its slots
///   solve(job)                               solves a tile and stores its results
/// Order has a Schedule's take, publish and await.
template <typename Solver, typename Order>
class BlockWalker {
 public:
  using Unit = Solver::Unit;

  BlockWalker(const Layout& layout, Order& schedule, Team& team, Solver& solver)
      : layout_(layout),
        schedule_(schedule),
        team_(team),
        solver_(solver),
        first_tile_marks_({layout.largest_tile()}) {}

  void solve_all() {
    for (std::uint64_t block = 0; schedule_.take(block, team_);) solve(block, false);
  }

  /// With `keeps_shadow`, the shadow of the first row under the head is left complete.
  void solve(std::uint64_t number, bool keeps_shadow) {
    const Piece block = layout_.blocks().piece(block_ = number);
    const Level level = block.head.size();
    solver_.shadows().divide(Buffers::shadow_slots(layout_, level, block.width));
    find_sources(block);
    first_tile_ = layout_.tiles().locate(block.head).piece;
    start_ = layout_.slot(block.head);
    tiles_done_ = slots_done_ = slots_reported_ = 0;
    views_.clear();

    const int tile_width = std::min(block.width, layout_.tiles().width(level));
    solve_first_tile(level, tile_width, keeps_shadow || tile_width < block.width);
    for (int length = tile_width + 1; length <= block.width; ++length) {
      first_row_ = length;
      descend(level, length, keeps_shadow || length < block.width);
    }
    team_.add_progress(slots_done_ - slots_reported_);
  }

 private:
  using Buffers = LevelBuffers<Unit, Solver::kSlotsPerUnit>;

  struct Source {
    Rows head;
    int length = 0;  ///< Of the bitten row. Rows below it that are longer get clipped.
    std::size_t index = 0;
    std::uint64_t block = 0;
    std::uint64_t first_tile = 0;
    std::uint64_t run_end = 0;
    std::uint64_t start = 0;
    std::uint64_t published_end = 0;
  };
  struct View {
    Unit* shadow = nullptr;
    std::uint64_t start = 0;  ///< The block's slot that lies under the shadow's first.
    bool grows = false;
  };

  void find_sources(const Piece& block) {
    sources_.clear();
    for_each_head_bite(block.head, [&](const Rows& bitten, int length) {
      const std::uint64_t first_tile = layout_.tiles().locate(bitten).piece;
      const std::uint64_t tiles_read = layout_.tiles().pieces(bitten.size(), std::min(length, block.width));
      sources_.push_back({.head = bitten,
                          .length = length,
                          .index = sources_.size(),
                          .block = layout_.blocks().locate(bitten).piece,
                          .first_tile = first_tile,
                          .run_end = first_tile + tiles_read,
                          .start = layout_.slot(bitten)});
    });
  }

  void solve_first_tile(Level level, int width, bool keeps_shadow) {
    shadows_ = {gather_sources(level, width, false)};
    growing_shadows_.clear();
    source_tiles_.clear();
    finish_tile(level, width, keeps_shadow);
    // Every head bite that clips the first row to `width` or less joins that row's shadow.
    if (keeps_shadow)
      solver_.merge(solver_.shadows()[level], gather_sources(level + 1, width, true),
                    layout_.slots(level + 1, width));
  }

  /// The marks that the sources give to Box(level, width): the box under the head, or with `clipped` the one
  /// under a first row that their bites clip. Each is narrower than that box or wider, and so is read as a
  /// part of its first tile.
  Unit* gather_sources(Level level, int width, bool clipped) {
    Unit* const marks = first_tile_marks_[0];
    solver_.clear(marks);
    int marks_width = 0;
    Rows above;
    for (Source& source : sources_) {
      if (clipped && source.length > width) break;
      for (; marks_width < std::min(source.length, width); ++marks_width)
        solver_.widen(marks, level, marks_width);
      above = source.head;
      if (clipped) above.push_back(source.length);
      await(source, source.first_tile);
      const Level tile_level = layout_.tiles().locate(source.head).level;
      const std::uint64_t start = layout_.slot(std::span(source.head).first(tile_level));
      const TileRef tile{
          .number = source.first_tile, .start = start, .source = source.index, .run_end = source.run_end};
      solver_.absorb_part(marks, tile, layout_.slot(above) - start, layout_.extent(level, marks_width));
    }
    for (; marks_width < width; ++marks_width) solver_.widen(marks, level, marks_width);
    return marks;
  }

  /// Solves all that lies under a row of `length` at `level`.
  void descend(Level level, int length, bool grows) {
    Unit* shadow = solver_.shadows()[level];
    solver_.widen(shadow, level + 1, length - 1);
    views_.push_back({.shadow = shadow, .start = slots_done_, .grows = grows});
    const int width = std::min(length, layout_.ranking().cap(level + 1));
    const int tile_width = std::min(width, layout_.tiles().width(level + 1));
    solve_inner_tile(level + 1, tile_width, tile_width < width);
    for (int next = tile_width + 1; next <= width; ++next) descend(level + 1, next, next < width);
    views_.pop_back();
  }

  void solve_inner_tile(Level level, int width, bool keeps_shadow) {
    shadows_.clear();
    growing_shadows_.clear();
    for (const View& view : views_) {
      shadows_.push_back(view.shadow + ((slots_done_ - view.start) / Solver::kSlotsPerUnit));
      if (view.grows) growing_shadows_.push_back(shadows_.back());
    }
    source_tiles_.clear();
    const std::uint64_t size = layout_.slots(level, width);
    for (auto source = sources_.rbegin(); source != sources_.rend() && source->length >= first_row_;
         ++source) {
      const TileRef tile{.number = source->first_tile + tiles_done_,
                         .start = source->start + slots_done_,
                         .size = size,
                         .source = source->index,
                         .run_end = source->run_end};
      await(*source, tile.number);
      // A head bite that clips the first row to its present length acts on all longer first rows just as a
      // bite in that row does, so it joins that row's shadow.
      if (source->length == first_row_ && views_.front().grows) {
        solver_.absorb(shadows_.front(), tile);
      } else {
        source_tiles_.push_back(tile);
      }
    }
    finish_tile(level, width, keeps_shadow);
  }

  void finish_tile(Level level, int width, bool keeps_shadow) {
    constexpr std::uint64_t kReportEverySlots = 1 << 20;
    team_.check();
    const std::uint64_t size = layout_.slots(level, width);
    solver_.solve({.tile = {.number = first_tile_ + tiles_done_, .start = start_ + slots_done_, .size = size},
                   .level = level,
                   .width = width,
                   .shadows = shadows_,
                   .growing_shadows = growing_shadows_,
                   .sources = source_tiles_,
                   .keeps_shadow = keeps_shadow});
    slots_done_ += size;
    schedule_.publish(block_, first_tile_ + ++tiles_done_);
    if (slots_done_ - slots_reported_ >= kReportEverySlots) {
      team_.add_progress(slots_done_ - slots_reported_);
      slots_reported_ = slots_done_;
    }
  }

  void await(Source& source, std::uint64_t tile) {
    if (tile >= source.published_end) source.published_end = schedule_.await(source.block, tile, team_);
  }

  const Layout& layout_;
  Order& schedule_;
  Team& team_;
  Solver& solver_;

  std::uint64_t block_ = 0;
  std::uint64_t first_tile_ = 0;
  std::uint64_t start_ = 0;
  std::uint64_t tiles_done_ = 0;
  std::uint64_t slots_done_ = 0;
  std::uint64_t slots_reported_ = 0;
  int first_row_ = 0;  ///< The length of the first row under the head.
  std::vector<Source> sources_;
  std::vector<View> views_;

  Buffers first_tile_marks_;
  std::vector<Unit*> shadows_;
  std::vector<Unit*> growing_shadows_;
  std::vector<TileRef> source_tiles_;
};

}  // namespace chomp
