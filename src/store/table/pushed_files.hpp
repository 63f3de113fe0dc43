// What has been pushed to the segments that are not yet solved, with a file for each:
//
//   [a record: table, segment, checksum of the halves, and the sources that have pushed] [the halves]
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <mutex>
#include <span>
#include <vector>

#include "engines/board/block/block_graph.hpp"
#include "store/table/table_layout.hpp"

namespace chomp {

/// Any thread may call it.
class PushedFiles {
 public:
  /// Makes the folder if need be.
  PushedFiles(std::filesystem::path folder, const TableLayout& layout, const BlockGraph& graph);

  /// The sources whose pushes the segment's file holds. A file that is not sound is removed.
  Words sources_held(std::uint64_t segment);
  /// A push may be repeated. This and the next throw Damage if a file is not as it was left.
  void add(std::uint64_t segment, std::uint64_t source, std::span<const std::uint16_t> offers);
  /// Once all its sources have pushed.
  void load(std::uint64_t segment, std::span<std::uint16_t> halves);
  void remove(std::uint64_t segment);

 private:
  struct Pushed {
    Words sources;
    Bytes halves;
  };

  [[nodiscard]] std::filesystem::path path_of(std::uint64_t segment) const;
  [[nodiscard]] Pushed read(std::uint64_t segment) const;

  std::filesystem::path folder_;
  const TableLayout& layout_;
  const BlockGraph& graph_;
  std::array<std::mutex, 61> locks_;
};

}  // namespace chomp
