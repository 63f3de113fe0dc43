// Reads segment files, wherever they lie.
#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <vector>

#include "store/table/exchange.hpp"
#include "store/table/page_cache.hpp"
#include "store/table/segment.hpp"

namespace chomp {

/// Those of one folder. Any thread may read.
class SegmentFiles {
 public:
  explicit SegmentFiles(std::filesystem::path folder) : folder_(std::move(folder)) {}
  virtual ~SegmentFiles() = default;

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  /// As File::read(), but throws Damage if the file is missing. `ahead` more bytes will be read soon.
  [[nodiscard]] virtual std::size_t read(std::uint64_t segment, std::uint64_t offset,
                                         std::span<std::uint8_t> out, std::uint64_t ahead) const;
  /// Throws Damage, also if the head is not the one `expected`.
  [[nodiscard]] SegmentHead read_head(const TableLayout& layout, std::uint64_t segment,
                                      const SegmentSummary* expected) const;

 protected:
  [[nodiscard]] File open(std::uint64_t segment) const;

 private:
  std::filesystem::path folder_;
};

/// Those of all ranks' folders: what lies in another is fetched from a rank that has it. It answers such
/// requests too, whenever the exchange is polled.
class ClusterFiles final : public SegmentFiles {
 public:
  /// Ranks with equal entries in `folder_of_rank` see the same folder. Each set of files on one exchange has
  /// its own topic.
  ClusterFiles(std::filesystem::path folder, Exchange& exchange, std::vector<int> folder_of_rank,
               std::uint64_t segments, std::uint64_t cache_bytes,
               Exchange::Topic topic = Exchange::Topic::kReadPage);

  void set_holder(std::uint64_t segment, int rank) {
    holders_.at(segment).store(rank + 1, std::memory_order_release);
  }
  [[nodiscard]] bool has(std::uint64_t segment) const { return holder(segment) >= 0; }
  [[nodiscard]] std::uint64_t bytes_read() const { return bytes_read_; }
  [[nodiscard]] std::uint64_t bytes_fetched() const { return bytes_fetched_; }

  [[nodiscard]] std::size_t read(std::uint64_t segment, std::uint64_t offset, std::span<std::uint8_t> out,
                                 std::uint64_t ahead) const override;

 private:
  [[nodiscard]] bool is_local(std::uint64_t segment) const;
  [[nodiscard]] int holder(std::uint64_t segment) const {
    return holders_[segment].load(std::memory_order_acquire) - 1;
  }

  Exchange& exchange_;
  Exchange::Topic topic_;
  std::vector<int> folder_of_rank_;
  std::vector<std::atomic<int>> holders_;
  mutable PageCache cache_;
  mutable std::atomic<std::uint64_t> bytes_read_ = 0;
  mutable std::atomic<std::uint64_t> bytes_fetched_ = 0;
};

/// Reads a segment's chunks in order, several at a time, into a buffer of its own.
class ChunkWindow {
 public:
  ChunkWindow(const SegmentFiles& files, std::uint64_t window_bytes)
      : files_(&files), window_bytes_(window_bytes) {}

  void open(SegmentHead head);
  [[nodiscard]] const SegmentHead& head() const { return head_; }
  /// Valid until the next call, and followed by a GapList's slack. No chunk from `end` on is read ahead.
  /// Throws Damage.
  ChunkView chunk(std::uint64_t number, std::uint64_t end);

 private:
  const SegmentFiles* files_;
  std::uint64_t window_bytes_;
  SegmentHead head_;
  Bytes buffer_;
  std::uint64_t first_chunk_ = 0;
  std::uint64_t end_chunk_ = 0;
  std::size_t filled_ = 0;
};

}  // namespace chomp
