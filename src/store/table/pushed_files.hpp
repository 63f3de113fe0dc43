// What has been pushed to the segments that are not yet solved. Each is a piece of work, whose body is the
// halves, and whose notes are the sources that have pushed.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <mutex>
#include <span>

#include "engines/board/block/block_graph.hpp"
#include "store/table/table_layout.hpp"
#include "store/work.hpp"

namespace chomp {

/// Any thread may call it.
class PushedFiles {
 public:
  PushedFiles(const std::filesystem::path& folder, const TableLayout& layout, const BlockGraph& graph)
      : files_(RecordKind::kPushed, folder, ".pushed", layout.id()),
        length_bytes_(layout.length_bytes()),
        graph_(graph) {}

  /// The sources whose pushes the segment's file holds. A file that is not sound is removed.
  Words sources_held(std::uint64_t segment);
  /// A push may be repeated.
  void add(std::uint64_t segment, std::uint64_t source, std::span<const std::uint16_t> offers);
  /// Once all its sources have pushed. Throws Damage if the file is not as it was left.
  void load(std::uint64_t segment, std::span<std::uint16_t> halves);
  void remove(std::uint64_t segment) { std::filesystem::remove(files_.path_of(segment)); }

 private:
  [[nodiscard]] WorkFolder::Piece read(std::uint64_t segment) const;

  WorkFolder files_;
  std::size_t length_bytes_;
  const BlockGraph& graph_;
  std::array<std::mutex, 61> locks_;
};

}  // namespace chomp
