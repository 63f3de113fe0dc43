#pragma once

#include <sys/types.h>

#include <string>

#include "read/files/line_reader.hpp"
#include "runtime/files.hpp"

namespace chomp {

/// Messages give a path whole. So this refuses, in brief, text that can be none, such as a file's contents.
void require_possible_path(std::string_view path);

/// A file to read, or standard input for "-".
class InputFile {
 public:
  /// Throws InputError if it cannot be read.
  explicit InputFile(const std::string& path);
  /// Text that stands in for a file. It must outlive this.
  InputFile(std::string name, std::string_view text) : name_(std::move(name)), text_(text), start_(0) {}

  static std::string name_of(const std::string& path) { return path == "-" ? "standard input" : path; }
  [[nodiscard]] const std::string& name() const { return name_; }
  /// Whether it is a plain file, which can be read twice, and not a pipe or a terminal.
  [[nodiscard]] bool is_plain() const { return start_ >= 0; }

  /// Reads from the start. It must not outlive this.
  [[nodiscard]] ByteSource source() const;
  /// The same, for a file of records that each have the whole time limit: waiting for a pipe takes none of
  /// it.
  [[nodiscard]] ByteSource source(Budget& budget) const;
  [[nodiscard]] LineReader lines(const Budget& budget) const { return {source(), budget}; }
  /// All of it, with the lines ended by \n, as UTF-8.
  [[nodiscard]] std::string read_text(const Budget& budget) const;

 private:
  std::string name_;
  Descriptor descriptor_;
  std::string_view text_;
  off_t start_ = -1;
};

}  // namespace chomp
