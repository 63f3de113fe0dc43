#pragma once

#include <sys/types.h>

#include <string>

#include "read/line_reader.hpp"

namespace chomp::app {

/// A file to read, or standard input for "-".
class InputFile {
 public:
  /// Throws InputError if it cannot be read.
  explicit InputFile(const std::string& path);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  InputFile(InputFile&&) = delete;
  InputFile& operator=(InputFile&&) = delete;
  ~InputFile();

  [[nodiscard]] const std::string& name() const { return name_; }
  /// Whether it is a plain file, which can be read twice, and not a pipe or a terminal.
  [[nodiscard]] bool is_plain() const { return start_ >= 0; }
  /// Reads from the start. Standard output is flushed before each wait for more.
  [[nodiscard]] ByteSource source() const;
  /// All of it, with the lines ended by \n, as UTF-8.
  [[nodiscard]] std::string read_text() const;

 private:
  std::string name_;
  int descriptor_;
  off_t start_ = -1;
};

}  // namespace chomp::app
