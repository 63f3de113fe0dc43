#pragma once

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

/// Visits the records of the JSON that starts in `line`, as its lines arrive, so that an array may be of any
/// length. An object with no `key` may hold a list of records, as {"positions": [...]} does.
void read_json_records(Line line, LineReader& lines, const std::string& key, const Visit<JsonValue>& visit);

}  // namespace chomp
