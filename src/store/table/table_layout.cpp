#include "store/table/table_layout.hpp"

namespace chomp {

TableLayout::TableLayout(TableHeader header)
    : header_(std::move(header)),
      id_(header_.id()),
      length_bytes_(header_.length_bytes()),
      pieces_(to_rows(header_.subject.shape()), header_.grain.for_sieve()),
      addresses_(pieces_) {}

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
