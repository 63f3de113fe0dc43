// Where a table keeps each position: a segment is a run of the sieve's tiles, and one file.
#pragma once

#include <cstdint>

#include "engines/board/block/addresses.hpp"
#include "store/table/header.hpp"

namespace chomp {

class TableLayout {
 public:
  struct Segment {
    std::uint64_t number = 0;
    Piece piece;
    std::uint64_t first_tile = 0;
    std::uint64_t tiles = 0;
    std::uint64_t chunks = 0;
    std::uint64_t slots = 0;
  };

  explicit TableLayout(TableHeader header);

  [[nodiscard]] const TableHeader& header() const { return header_; }
  [[nodiscard]] std::uint64_t id() const { return id_; }
  [[nodiscard]] std::uint64_t chunk_tiles() const { return header_.grain.chunk_tiles; }
  [[nodiscard]] std::size_t length_bytes() const { return length_bytes_; }
  /// Its blocks are the segments.
  [[nodiscard]] const Layout& pieces() const { return pieces_; }
  [[nodiscard]] std::uint64_t segments() const { return pieces_.blocks().size(); }

  [[nodiscard]] Segment segment(std::uint64_t number) const;
  [[nodiscard]] std::uint64_t segment_of(std::uint64_t tile) const {
    return pieces_.blocks().locate(pieces_.tiles().piece(tile).head).piece;
  }
  [[nodiscard]] const Addresses& addresses() const { return addresses_; }

  /// Calls visit(level, width) for each tile of a segment, in order.
  template <typename Visit>
  void for_each_tile(const Segment& segment, Visit visit) const {
    pieces_.for_each_piece(pieces_.tiles(), segment.piece.head.size(), segment.piece.width, visit);
  }

 private:
  TableHeader header_;
  std::uint64_t id_;
  std::size_t length_bytes_;
  Layout pieces_;
  Addresses addresses_;
};

}  // namespace chomp
