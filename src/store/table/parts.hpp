// A table whose segments lie in the folders of several ranks. Rank 0 asks the questions, and the rest serve
// it.
#pragma once

#include <filesystem>
#include <memory>

#include "store/table/segment_files.hpp"

namespace chomp {

class TableParts {
 public:
  /// Every rank calls it, with its own folder. Throws as open_table() does, and InputError if the folders
  /// hold different tables.
  TableParts(const std::filesystem::path& folder, Cluster& cluster);

  /// For rank 0, until finish().
  [[nodiscard]] std::shared_ptr<const SegmentFiles> files() const { return files_; }
  /// Rank 0 calls it when it is done. The others call it at once, and serve in it.
  void finish(const Budget& budget) { exchange_.finish(budget); }

 private:
  Exchange exchange_;
  std::shared_ptr<ClusterFiles> files_;
};

}  // namespace chomp
