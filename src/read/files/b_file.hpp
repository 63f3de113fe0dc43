#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "read/files/line_reader.hpp"
#include "read/files/record.hpp"

namespace chomp {

/// Reads the OEIS b-file that `list` writes: numbered terms, one a line.
class BFileRecords {
 public:
  /// Without it such a file would read as positions of two rows.
  static constexpr std::string_view kHeading = "# Chomp positions: the row lengths of each, then 0";

  static bool is_heading(std::string_view line);

  using Texts = std::deque<Record<std::string>>;

  explicit BFileRecords(const Budget& budget) : budget_(budget) {}
  void add_line(const Line& line, Texts& ready);
  /// A position that is left open may be cut short, so it is a bad record.
  void finish(Texts& ready);

 private:
  void close(Texts& ready);

  const Budget& budget_;
  std::uint64_t next_index_ = 1;
  std::optional<decltype(Line::number)> first_line_;  // Of the open position.
  std::string rows_;
  std::string fault_;
};

}  // namespace chomp
