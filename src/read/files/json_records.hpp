#pragma once

#include <deque>
#include <string>
#include <string_view>

#include "chomp/notation.hpp"
#include "read/files/line_reader.hpp"
#include "read/files/record.hpp"

namespace chomp {

/// Whether the line starts JSON, and not a position in brackets such as [5,5,3] or {5,5,3}.
bool starts_json(std::string_view line);

/// Cuts JSON into records as its lines arrive, so that an array may be of any length.
class JsonRecords {
 public:
  /// `key` names the member of an object that holds its position.
  JsonRecords(std::string key, Notation notation, const Budget& budget)
      : key_(std::move(key)), notation_(notation), budget_(budget) {}

  /// Whether a value that spans lines is under way.
  [[nodiscard]] bool is_open() const { return depth_ > 0; }
  void add_line(const Line& line, std::deque<Record>& records);
  /// At the end of the input: a value that is still open becomes an error.
  void finish(std::deque<Record>& records);

 private:
  void add_character(char c, std::uint64_t line, std::deque<Record>& records);
  void end_element(std::deque<Record>& records);

  std::string key_;
  Notation notation_;
  const Budget& budget_;
  int depth_ = 0;
  bool in_string_ = false;
  bool escaped_ = false;
  bool in_list_ = false;  ///< The outermost value is an array of records, each cut out by itself.
  std::string element_;
  std::uint64_t element_line_ = 0;
};

}  // namespace chomp
