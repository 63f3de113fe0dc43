// What a table is (its header), and what its finished segments are (its index). See
// docs/reference/formats.md.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "chomp/table.hpp"
#include "engines/board/block/layout.hpp"
#include "store/record.hpp"

namespace chomp {

/// The question that a table answers.
struct TableSubject {
  Box box;
  bool lengths = false;
  bool knows_families = false;
  std::vector<Position> known_positions;  ///< In rising order, and within shape().

  static TableSubject of(Box box, const TableOptions& options);
  /// The box lying flat, which is how it is stored.
  [[nodiscard]] Position shape() const;
  /// Whether it has the lengths that a solve with these known positions would give.
  [[nodiscard]] bool has_lengths_under(const Known& known) const;
  /// "8x10, with lengths"
  [[nodiscard]] std::string name() const;
  friend bool operator==(const TableSubject&, const TableSubject&) = default;
};

/// How a table is cut up. Each is the most that a piece may hold.
struct TableGrain {
  std::uint64_t leaf_positions = 0;
  std::uint64_t tile_slots = 0;
  std::uint64_t chunk_tiles = 0;
  std::uint64_t segment_slots = 0;

  /// For a new table. It must depend on the subject alone.
  static TableGrain standard(const TableSubject& subject);
  /// Of the format. Version 2 has leaves that are too large for the block sieve.
  [[nodiscard]] int version() const;
  /// Its blocks are the segments.
  [[nodiscard]] Grain for_sieve() const;
};

struct TableHeader {
  TableSubject subject;
  TableGrain grain;

  /// Throws as read_record() does.
  static TableHeader read(const std::filesystem::path& folder);
  [[nodiscard]] Bytes encode() const;
  /// Every other file of the table carries this number.
  [[nodiscard]] std::uint64_t id() const { return seal_of(encode()); }
  /// The bytes that a P-position's length takes: 0, 1 or 2.
  [[nodiscard]] std::size_t length_bytes() const;
};

struct SegmentSummary {
  std::uint64_t bytes = 0;
  std::uint64_t p_positions = 0;
  std::uint64_t checksum = 0;  ///< Of its head, which holds those of its chunks.
  friend bool operator==(const SegmentSummary&, const SegmentSummary&) = default;
};

struct TableIndex {
  std::uint64_t table_id = 0;
  std::vector<SegmentSummary> segments;

  /// Throws as read_record() does, and Damage if it belongs to another table.
  static TableIndex read(const std::filesystem::path& folder, std::uint64_t table_id, std::uint64_t segments);
  [[nodiscard]] Bytes encode() const;
};

}  // namespace chomp
