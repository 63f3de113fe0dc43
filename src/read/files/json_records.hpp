#pragma once

#include <deque>
#include <string>
#include <string_view>

#include "read/files/line_reader.hpp"
#include "read/files/record.hpp"
#include "read/json_value.hpp"

namespace chomp {

/// Whether the line starts JSON, and not a position in brackets such as [5,5,3] or {5,5,3}.
bool starts_json(std::string_view line);

/// The position in a record, as someone would type it. `key` names the member of an object that holds it.
/// Throws InputError if there is none.
std::string position_text_in(const JsonValue& record, const std::string& key);

/// Cuts JSON into records as its lines arrive, so that an array may be of any length.
class JsonRecords {
 public:
  /// An object with no `key` may hold a list of records, as {"positions": [...]} does.
  JsonRecords(std::string key, const Budget& budget) : key_(std::move(key)), budget_(budget) {}

  /// Whether a value that spans lines is under way.
  [[nodiscard]] bool is_open() const { return depth_ > 0; }
  void add_line(const Line& line);
  /// At the end of the input: a value that is still open becomes a damaged record.
  void finish();
  /// Nothing until another record is whole.
  std::optional<Record<JsonValue>> take();

 private:
  void add_character(char c, std::uint64_t line);
  void end_element();
  void break_off(const std::string& why);

  std::string key_;
  const Budget& budget_;
  int depth_ = 0;
  bool in_string_ = false;
  bool escaped_ = false;
  bool in_list_ = false;  ///< The outermost value is an array of records, each cut out by itself.
  std::string element_;
  std::uint64_t element_line_ = 0;
  std::deque<Record<JsonValue>> ready_;
};

}  // namespace chomp
