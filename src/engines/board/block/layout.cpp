#include "engines/board/block/layout.hpp"

#include <ranges>

namespace chomp {
namespace {

/// The first row length whose running total passes `index`.
int row_holding(const BoxTable<std::uint64_t>& totals, Level level, int cap, std::uint64_t index) {
  return *std::ranges::partition_point(std::views::iota(0, cap + 1),
                                       [&](int width) { return totals(level, width) <= index; });
}

}  // namespace

Partition::Partition(const Ranking& ranking, const BoxTable<std::uint64_t>& sizes, Limits limits)
    : shape_(ranking.shape()),
      other_{.widths = std::vector<int>(ranking.levels() + 1), .pieces = BoxTable<std::uint64_t>(shape_)},
      full_(other_) {
  const auto cut_level = [&](Cuts& own, Level level, std::uint64_t limit) {
    for (int width = 0; width <= ranking.cap(level); ++width) {
      if (width == 0 || sizes(level, width) <= limit) {
        own.widths[level] = width;
        own.pieces(level, width) = 1;
      } else {
        const Cuts& below = width == ranking.cap(level) ? own : other_;
        own.pieces(level, width) = own.pieces(level, width - 1) + below.pieces(level + 1, width);
      }
    }
  };
  for (Level level = ranking.levels() + 1; level-- > 0;) {
    cut_level(other_, level, limits.other);
    cut_level(full_, level, level == 0 ? limits.first : limits.last);
  }
  size_ = full_.pieces(0, ranking.cap(0));
}

Partition::Place Partition::locate(std::span<const int> rows) const {
  Place place;
  for (bool full = true; place.level < rows.size() && rows[place.level] > cuts(full).widths[place.level];
       ++place.level) {
    place.piece += cuts(full).pieces(place.level, rows[place.level] - 1);
    full = full && rows[place.level] == shape_[place.level];
  }
  return place;
}

Piece Partition::piece(std::uint64_t number) const {
  Piece piece;
  bool full = true;
  for (Level level = 0; number > 0; ++level) {
    piece.head.push_back(row_holding(cuts(full).pieces, level, shape_[level], number));
    number -= cuts(full).pieces(level, piece.head.back() - 1);
    full = full && piece.head.back() == shape_[level];
  }
  piece.width = cuts(full).widths[piece.head.size()];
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
  const auto all = [](std::uint64_t limit) {
    return Partition::Limits{.first = limit, .last = limit, .other = limit};
  };
  leaves_ = Partition(ranking_, counts, all(grain.leaf_positions));
  tiles_ = Partition(ranking_, slots_, all(largest_tile_));
  const std::uint64_t block = std::max({grain.block_slots, grain.first_block_slots, largest_tile_});
  blocks_ = Partition(ranking_, slots_,
                      {.first = std::max(grain.first_block_slots, largest_tile_),
                       .last = std::clamp(grain.last_block_slots, largest_tile_, block),
                       .other = block});
}

std::uint64_t Layout::largest_block() const {
  std::uint64_t largest = 0;
  for (Level level = 0; level <= ranking_.levels(); ++level)
    largest = std::max(largest, slots(level, blocks_.width(level)));
  return largest;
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
