#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "runtime/files.hpp"

namespace chomp {

/// The number of the open descriptor that the path leads to, as /dev/fd/3 and /dev/stdout do.
std::optional<int> descriptor_named(const std::filesystem::path& path);

/// Whether both lead to one plain file, by any spelling or link. The file need not exist yet.
bool is_same_file(const std::filesystem::path& first, const std::filesystem::path& second);

/// Throws InputError for a folder, a read-only file, and a file of a table or of a solid's checkpoint.
void require_replaceable(const std::string& name);

/// A file that a user has named. A plain one appears whole, at finish(), or not at all. A link is followed.
/// A device, a pipe or an open descriptor such as /dev/stdout is written as it is.
class OutputFile {
 public:
  /// Throws at once if the file cannot be written or is not replaceable, so make it before any long work.
  explicit OutputFile(std::string name);

  [[nodiscard]] const std::string& name() const { return name_; }
  /// Where a plain file grows, for a writer that opens it by itself. Otherwise it is empty.
  [[nodiscard]] std::filesystem::path unfinished_path() const { return plain_ ? plain_->path() : ""; }

  void write(std::string_view bytes);
  void finish();

 private:
  std::string name_;
  std::optional<UnfinishedFile> plain_;
  Descriptor other_;
};

}  // namespace chomp
