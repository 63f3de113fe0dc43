// One rank's view of a build: the folder that it holds, and which segments are finished, on any rank.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <utility>
#include <vector>

#include "store/table/folder.hpp"
#include "store/table/segment_files.hpp"

namespace chomp {

class BuildFolder {
 public:
  /// A work folder is the build's own, so whatever does not belong there is written over.
  enum class Role : std::uint8_t { kTable, kWork };

  /// Every rank calls it. It locks the folder, and keeps of it what is sound.
  BuildFolder(const TableHeader& header, const std::filesystem::path& folder, Cluster& cluster,
              Exchange& exchange, std::uint64_t cache_bytes, const Budget& budget, Role role = Role::kTable);

  [[nodiscard]] const TableLayout& layout() const { return layout_; }
  [[nodiscard]] const ClusterFiles& files() const { return files_; }
  [[nodiscard]] Exchange& exchange() { return exchange_; }
  [[nodiscard]] Cluster& cluster() { return cluster_; }
  [[nodiscard]] const TableIndex& index() const { return index_; }
  /// The share of the ranks that write to this rank's folder.
  [[nodiscard]] double folder_share() const;
  [[nodiscard]] std::filesystem::path work_folder() const { return files_.folder() / kWorkFolder; }
  [[nodiscard]] std::vector<std::uint64_t> missing_segments() const;

  /// From now on add() ends by calling it, unless it is empty.
  void watch(std::function<void()> on_segment) { on_segment_ = std::move(on_segment); }
  /// Only one thread at a time may add any one segment.
  void add(std::uint64_t segment, const SegmentSummary& summary, int holder);
  /// Every rank calls it, once all segments are added on all. It writes the index, and removes the work
  /// folder.
  void finish();

 private:
  [[nodiscard]] bool holds_lock() const;
  void prepare_folder(Role role, const Budget& budget);
  void keep_sound_segments(const Budget& budget);
  /// Each rank names some segments in its folder, and all add them.
  void share(const Words& segments);

  Cluster& cluster_;
  TableLayout layout_;
  FolderLock lock_;
  Exchange& exchange_;
  ClusterFiles files_;
  TableIndex index_;
  std::function<void()> on_segment_;
};

/// A segment and its summary, as ranks tell each other.
inline Words segment_words(std::uint64_t segment, const SegmentSummary& summary) {
  return {segment, summary.bytes, summary.p_positions, summary.checksum};
}
inline SegmentSummary summary_in(std::span<const std::uint64_t> words) {
  return {.bytes = words[1], .p_positions = words[2], .checksum = words[3]};
}

}  // namespace chomp
