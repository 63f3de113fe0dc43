#include "sieve/layout.hpp"

#include <algorithm>
#include <ranges>

namespace chomp {
namespace {

/// The first row length whose running total passes `index`.
int row_holding(const BoxTable<std::uint64_t>& totals, Level level, int cap, std::uint64_t index) {
  return *std::ranges::partition_point(std::views::iota(0, cap + 1),
                                       [&](int width) { return totals(level, width) <= index; });
}

}  // namespace

Partition::Partition(const Ranking& ranking, const BoxTable<std::uint64_t>& sizes, std::uint64_t limit,
                     std::uint64_t top_limit)
    : shape_(ranking.shape()), widths_(ranking.levels() + 1), pieces_(shape_) {
  for (Level level = ranking.levels() + 1; level-- > 0;) {
    for (int width = 0; width <= ranking.cap(level); ++width) {
      if (width == 0 || sizes(level, width) <= (level == 0 ? top_limit : limit)) {
        widths_[level] = width;
        pieces_(level, width) = 1;
      } else {
        pieces_(level, width) = pieces_(level, width - 1) + pieces_(level + 1, width);
      }
    }
  }
  size_ = pieces_(0, ranking.cap(0));
}

Partition::Place Partition::locate(std::span<const int> rows) const {
  Place place;
  for (; place.level < rows.size() && rows[place.level] > widths_[place.level]; ++place.level) {
    place.piece += pieces_(place.level, rows[place.level] - 1);
  }
  return place;
}

Piece Partition::piece(std::uint64_t number) const {
  Piece piece;
  for (Level level = 0; number > 0; ++level) {
    piece.head.push_back(row_holding(pieces_, level, shape_[level], number));
    number -= pieces_(level, piece.head.back() - 1);
  }
  piece.width = widths_[piece.head.size()];
  if (!piece.head.empty()) piece.width = std::min(piece.width, piece.head.back());
  return piece;
}

Layout::Layout(Rows shape, Grain grain)
    : ranking_(std::move(shape)),
      slots_(ranking_.shape()),
      largest_tile_(std::max(grain.tile_slots, round_up(grain.leaf_positions, grain.alignment))) {
  BoxTable<std::uint64_t> counts(ranking_.shape());
  for (Level level = ranking_.levels() + 1; level-- > 0;) {
    for (int width = 0; width <= ranking_.cap(level); ++width) {
      const std::uint64_t count = counts(level, width) = ranking_.count(level, width);
      slots_(level, width) = count <= grain.leaf_positions
                                 ? round_up(count, grain.alignment)
                                 : checked_sum(slots(level, width - 1), slots(level + 1, width));
    }
  }
  leaves_ = Partition(ranking_, counts, grain.leaf_positions, grain.leaf_positions);
  tiles_ = Partition(ranking_, slots_, largest_tile_, largest_tile_);
  // Every other block waits for the first, so that one is a single tile.
  blocks_ = grain.one_block
                ? Partition(ranking_, slots_, size(), size())
                : Partition(ranking_, slots_, std::max(grain.block_slots, largest_tile_), largest_tile_);
}

std::uint64_t Layout::slot(std::span<const int> rows, Level top) const {
  std::uint64_t sum = 0;
  for (; top < rows.size() && rows[top] > leaves_.width(top); ++top) sum += slots(top, rows[top] - 1);
  return sum + ranking_.rank(rows, top);
}

void Layout::unslot(std::uint64_t slot, Rows& rows, Level top) const {
  for (; slot >= slots(top, leaves_.width(top)); ++top) {
    rows[top] = row_holding(slots_, top, ranking_.cap(top), slot);
    slot -= slots(top, rows[top] - 1);
  }
  ranking_.unrank(slot, rows, top);
}

}  // namespace chomp
