#include "engines/board/block/length_push.hpp"

#include <algorithm>

namespace chomp {

LengthPusher::LengthPusher(const Layout& layout, const LengthRules& rules)
    : layout_(layout), rules_(rules), slots_(kMostUnpackedSlots * sizeof(std::uint16_t)) {}

// A slot is a sum with a term for each row. So both walks pass through the parent's Box(level, width), and
// keep `scores` at the box of the source that the bite clips it to.

template <typename Score>
void LengthPusher::push_in_tile(const LengthRules::LevelRules* row, int width, std::size_t start,
                                const Score* scores) {
  width = std::min(width, row->cap);
  const std::uint16_t* slot = next_slot_;
  std::uint16_t* offer = next_offer_;
  for (const std::size_t size = row->box(std::min(width, clip_)).extent; *slot - start < size; ++slot)
    *offer++ = scores[*slot - start];
  next_slot_ = slot;
  next_offer_ = offer;
  for (int length = clip_ + 1; length <= width; ++length) {
    if (*next_slot_ < start + row->box(length).extent)
      push_in_tile(row + 1, length, start + row->box(length).before, scores + row->box(clip_).before);
  }
}

template <typename Score>
void LengthPusher::push_box(Level level, int width, const Score* scores) {
  const LengthRules::LevelRules& row = rules_.at(level);
  width = std::min(width, row.cap);
  const int tile_width = std::min(width, layout_.tiles().width(level));
  auto* const slots = slots_.as<std::uint16_t>();
  slots[kernels_.unpack(*next_tile_++, slots)] = kNoSlot;
  next_slot_ = slots;
  push_in_tile(&row, tile_width, 0, scores);
  for (int length = tile_width + 1; length <= width; ++length)
    push_box(level + 1, length, scores + row.box(std::min(length, clip_)).before);
}

std::span<const std::uint16_t> LengthPusher::offers(const BlockScores& source, std::uint64_t parent,
                                                    std::span<const GapList> tiles) {
  const Piece from = layout_.blocks().piece(source.block);
  const Piece to = layout_.blocks().piece(parent);
  // If the parent's head only goes on from the source's, then every bite in its next row that leaves no more
  // than the source's width lands there, and the source's shadow has the slowest of them.
  const auto bitten = std::ranges::mismatch(from.head, to.head).in1;
  const bool by_shadow = bitten == from.head.end();
  clip_ = by_shadow ? from.width : *bitten;
  std::uint64_t start = 0;
  for (Level level = from.head.size() + (by_shadow ? 1 : 0); level < to.head.size(); ++level)
    start += layout_.before(level, std::min(to.head[level], clip_));

  std::size_t count = 0;
  for (const GapList& tile : tiles) count += tile.size();
  if (offers_.size() < count) offers_.resize(count);
  next_tile_ = tiles.data();
  next_offer_ = offers_.data();
  const void* const scores = by_shadow ? source.shadow : source.scores;
  if (source.is_wide) {
    push_box(to.head.size(), to.width, static_cast<const std::uint16_t*>(scores) + start);
  } else {
    push_box(to.head.size(), to.width, static_cast<const std::uint8_t*>(scores) + start);
  }
  return std::span(offers_).first(count);
}

}  // namespace chomp
