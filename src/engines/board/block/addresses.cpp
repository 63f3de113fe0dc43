#include "engines/board/block/addresses.hpp"

namespace chomp {

Addresses::Addresses(const Layout& layout) : terms_(layout.ranking().levels()) {
  // Rows only shrink downwards and pieces only widen, so a row alone tells which kind of piece it picks.
  for (Level level = 0; level < terms_.size(); ++level) {
    terms_[level].emplace_back();
    for (int length = 1; length <= layout.ranking().cap(level); ++length) {
      Address& term = terms_[level].emplace_back();
      if (length > layout.blocks().width(level)) {
        term.block = static_cast<std::uint32_t>(layout.blocks().pieces(level, length - 1));
        continue;
      }
      term.block_slot = static_cast<std::uint32_t>(layout.before(level, length));
      if (length > layout.tiles().width(level)) {
        term.tile = static_cast<std::uint32_t>(layout.tiles().pieces(level, length - 1));
      } else {
        term.slot = term.block_slot;
      }
    }
  }
}

}  // namespace chomp
