// One rank's view of a build: the folder that it holds, and which segments are finished, on any rank.
#pragma once

#include <atomic>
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

  /// From now on it is called for each segment that is new, unless it is empty.
  void watch(std::function<void()> on_segment) { on_segment_ = std::move(on_segment); }

  using Listener = std::function<void(const TableLayout::Segment&)>;
  /// Every rank calls it before a sieve starts. The listener hears of each segment that any rank delivers,
  /// once that can be read.
  void listen(Listener listener = nullptr);
  /// Writes a finished segment unless it is there, and tells all ranks. Only one thread may deliver each.
  void deliver(const SegmentEncoder& encoder);
  /// Of the segments that other ranks have delivered since the last call.
  std::uint64_t take_slots_done_elsewhere() { return slots_done_elsewhere_.exchange(0); }

  /// Every rank calls it, once all segments are added on all. It writes the index, and removes the work
  /// folder.
  void finish();

 private:
  [[nodiscard]] bool holds_lock() const;
  void prepare_folder(Role role, const Budget& budget);
  void keep_sound_segments(const Budget& budget);
  void add(std::span<const std::uint64_t> segment, int holder);
  void hear(const Words& words, int holder);

  Cluster& cluster_;
  TableLayout layout_;
  FolderLock lock_;
  Exchange& exchange_;
  ClusterFiles files_;
  TableIndex index_;
  std::function<void()> on_segment_;
  Listener listener_;
  std::atomic<std::uint64_t> slots_done_elsewhere_ = 0;
};

}  // namespace chomp
