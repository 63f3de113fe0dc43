#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "read/files/b_file.hpp"
#include "read/files/json_records.hpp"

namespace chomp {

struct ReaderOptions {
  Notation notation;
  /// The header, or JSON key, of the positions. If it is given, the file must have it.
  std::optional<std::string> column;
  /// Told of each line that is passed over as a title.
  std::function<void(const Line&)> on_title;
};

/// Reads a file of positions: plain lines, CSV, TSV, JSON, JSON Lines or a b-file (docs/input.md).
class PositionReader {
 public:
  PositionReader(ByteSource source, ReaderOptions options, const Budget& budget);

  /// A bad record is returned as such, and reading goes on. A fault of the whole file is thrown.
  std::optional<Record> next();

 private:
  struct Header {
    char delimiter = ',';
    std::vector<std::string> names;
    std::size_t column = 0;
  };

  void read_line(const Line& line);
  [[nodiscard]] std::optional<Header> as_header(const Line& line) const;
  bool passes_as_title(const Line& line);
  Position read_under_header(const Line& line, const Header& header);
  std::vector<std::string> cells_over_lines(const Line& first, char delimiter);

  LineReader lines_;
  ReaderOptions options_;
  std::string column_;
  JsonRecords json_;
  std::optional<BFileRecords> b_file_;
  std::optional<Header> header_;
  std::optional<std::string> header_fault_;
  bool any_position_ = false;
  std::deque<Record> ready_;
};

}  // namespace chomp
