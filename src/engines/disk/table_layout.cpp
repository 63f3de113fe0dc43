#include "engines/disk/table_layout.hpp"

namespace chomp {

TableLayout::TableLayout(TableHeader header)
    : header_(std::move(header)),
      id_(header_.id()),
      length_bytes_(header_.length_bytes()),
      pieces_(to_rows(header_.subject.shape()), header_.grain.for_sieve()),
      row_terms_(static_cast<std::size_t>(pieces_.ranking().cap(0)) + 1),
      terms_(pieces_.ranking().levels() * row_terms_) {
  // Rows only shrink downwards and pieces only widen, so a row alone tells which kind of piece it picks.
  for (Level level = 0; level < pieces_.ranking().levels(); ++level) {
    for (int length = 1; length <= pieces_.ranking().cap(level); ++length) {
      Address& term = terms_[(level * row_terms_) + static_cast<std::size_t>(length)];
      if (length > pieces_.blocks().width(level)) {
        term.segment = pieces_.blocks().pieces(level, length - 1);
      } else if (length > pieces_.tiles().width(level)) {
        term.tile = static_cast<std::uint32_t>(pieces_.tiles().pieces(level, length - 1));
      } else {
        term.slot = static_cast<std::uint32_t>(length > pieces_.leaves().width(level)
                                                   ? pieces_.slots(level, length - 1)
                                                   : pieces_.ranking().before(level, length));
      }
    }
  }
}

TableLayout::Segment TableLayout::segment(std::uint64_t number) const {
  Segment segment{.number = number, .piece = pieces_.blocks().piece(number)};
  const auto& [head, width] = segment.piece;
  segment.first_tile = pieces_.tiles().locate(head).piece;
  segment.tiles = pieces_.tiles().pieces(head.size(), width);
  segment.chunks = (segment.tiles + chunk_tiles() - 1) / chunk_tiles();
  segment.slots = pieces_.slots(head.size(), width);
  return segment;
}

}  // namespace chomp
