// What a folder holds, and who may write to it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "runtime/cluster.hpp"
#include "store/table/header.hpp"

namespace chomp {

struct Listing {
  bool has_header = false;
  bool has_index = false;
  std::vector<std::uint64_t> segments;  ///< In rising order.
  std::vector<std::string> checkpoints;
  std::vector<std::string> unfinished;
  std::vector<std::string> foreign;

  /// A folder that does not exist is empty. Throws InputError if the path is something else.
  static Listing of(const std::filesystem::path& folder);
  /// The same, but throws InputError unless there is some file of a table.
  static Listing of_table(const std::filesystem::path& folder);
  [[nodiscard]] bool has_table_files() const {
    return has_header || has_index || !segments.empty() || !checkpoints.empty();
  }
};

/// The header under which a build may go on in this folder: that of the table which is there, if it answers
/// the same question, or else `wanted`. Throws InputError if the folder holds anything but that table.
TableHeader header_to_build(const std::filesystem::path& folder, const TableHeader& wanted);

/// The free bytes on the disk where the folder is or would be.
std::uint64_t free_disk_bytes(const std::filesystem::path& folder);

/// The right to write a folder. The system ends it with the process, so it is never stale.
class FolderLock {
 public:
  /// Every rank calls it, and the folder is made if need be. Of the ranks that see the same folder, one holds
  /// the lock for all. Throws InputError if another writer has it.
  FolderLock(const std::filesystem::path& folder, Cluster& cluster);

  /// For each rank, the one that holds the lock on its folder.
  [[nodiscard]] const std::vector<int>& holder_of_rank() const { return holder_of_rank_; }

 private:
  /// Removes the file, while it is still locked.
  struct Held {
    std::filesystem::path path;
    Descriptor file;
    Held(std::filesystem::path locked_path, Descriptor locked)
        : path(std::move(locked_path)), file(std::move(locked)) {}
    ~Held();
  };

  std::optional<Held> held_;
  std::vector<int> holder_of_rank_;
};

}  // namespace chomp
