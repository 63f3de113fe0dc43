#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "runtime/files.hpp"

namespace chomp::app {

/// A plain file appears whole, at finish(), or not at all. A link is followed, a device or pipe is written as
/// it is, and "-" is standard output.
class OutputFile {
 public:
  /// Throws at once if the file cannot be written, so make it before any long work.
  explicit OutputFile(std::string path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  OutputFile(OutputFile&&) = delete;
  OutputFile& operator=(OutputFile&&) = delete;
  ~OutputFile();

  [[nodiscard]] const std::string& name() const { return name_; }
  /// Where a plain file grows, for a writer that opens it by itself. Otherwise it is empty.
  [[nodiscard]] const std::filesystem::path& unfinished_path() const { return unfinished_; }
  void write(std::string_view bytes);
  void finish();

 private:
  void flush();

  std::string name_;
  std::filesystem::path target_;
  std::filesystem::path unfinished_;
  Descriptor descriptor_;
  std::string buffer_;
};

/// Here "-" is the name of a file, since standard output has the command's reply.
void write_user_file(const std::string& path, std::string_view bytes);

}  // namespace chomp::app
