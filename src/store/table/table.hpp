#pragma once

#include <filesystem>
#include <memory>
#include <mutex>

#include "chomp/table.hpp"
#include "store/table/segment_files.hpp"

namespace chomp {

class CheckedChunks;

/// A finished table: its header and index, and the way to its segments. A TableReader looks positions up.
class Table {
 public:
  /// Throws as open_table() does.
  explicit Table(const std::shared_ptr<const SegmentFiles>& files);

  [[nodiscard]] const TableLayout& layout() const { return layout_; }
  [[nodiscard]] const TableSubject& subject() const { return layout_.header().subject; }
  [[nodiscard]] const TableIndex& index() const { return index_; }
  [[nodiscard]] const SegmentFiles& files() const { return *files_; }
  /// As it is stored: lying flat.
  [[nodiscard]] Box box() const;
  /// Whether the box fits as it stands.
  [[nodiscard]] bool holds(Box box) const;

  /// The copies that its readers share, or new ones in place of those that are `full`. They last as long as a
  /// reader holds them.
  [[nodiscard]] std::shared_ptr<CheckedChunks> checked_chunks(const CheckedChunks* full) const;

 private:
  std::shared_ptr<const SegmentFiles> files_;
  TableLayout layout_;
  TableIndex index_;
  mutable std::mutex mutex_;
  mutable std::weak_ptr<CheckedChunks> checked_chunks_;
};

/// Throws InputError if the folder holds no table, and Damage if its header is not sound.
TableLayout read_layout(const std::filesystem::path& folder);

TableInfo describe(const TableLayout& layout, const TableIndex& index);

/// verify_table() for files that may lie on other ranks.
Verification verify_files(const std::shared_ptr<const SegmentFiles>& files, const VerifyOptions& options,
                          const Budget& budget);

}  // namespace chomp
