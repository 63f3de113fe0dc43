// Where a table keeps each position: a segment is a run of the sieve's tiles, and one file.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engines/block/layout.hpp"
#include "engines/disk/header.hpp"

namespace chomp {

class TableLayout {
 public:
  /// An address is a sum with one term for each row, so a bite changes it by the terms of the rows that it
  /// cuts.
  struct Address {
    std::uint64_t segment = 0;
    std::uint32_t tile = 0;  ///< Counted within the segment.
    std::uint32_t slot = 0;  ///< Counted within the tile.

    void add(const Address& term) {
      segment += term.segment;
      tile += term.tile;
      slot += term.slot;
    }
    void take_away(const Address& term) {
      segment -= term.segment;
      tile -= term.tile;
      slot -= term.slot;
    }
  };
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
  /// The rows must lie in the box. Rows past the span's end are empty.
  [[nodiscard]] Address locate(std::span<const int> rows) const {
    Address address;
    for (Level level = 0; level < rows.size(); ++level) address.add(term(level, rows[level]));
    return address;
  }
  [[nodiscard]] const Address& term(Level level, int length) const {
    return terms_[(level * row_terms_) + static_cast<std::size_t>(length)];
  }

  /// Calls visit(level, width) for each tile of a segment, in order.
  template <typename Visit>
  void for_each_tile(const Segment& segment, Visit visit) const {
    for_each_piece(pieces_.tiles(), segment.piece.head.size(), segment.piece.width, visit);
  }
  /// The same for the pieces of any box.
  template <typename Visit>
  void for_each_piece(const Partition& partition, Level level, int width, Visit& visit) const {
    width = std::min(width, pieces_.ranking().cap(level));
    const int whole = std::min(width, partition.width(level));
    visit(level, whole);
    for (int length = whole + 1; length <= width; ++length)
      for_each_piece(partition, level + 1, length, visit);
  }

 private:
  TableHeader header_;
  std::uint64_t id_;
  std::size_t length_bytes_;
  Layout pieces_;
  std::size_t row_terms_;
  std::vector<Address> terms_;
};

}  // namespace chomp
