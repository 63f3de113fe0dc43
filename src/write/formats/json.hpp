#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "write/reply.hpp"

namespace chomp {

/// One object, with no line end.
void write_json(const std::function<void(Tree&)>& fields, Output& out);
std::string json_text(const std::function<void(Tree&)>& fields);

/// Each field's key, and its value as a cell: text as it is, null as nothing, and all else as JSON.
std::vector<std::pair<std::string, std::string>> fields_as_cells(const std::function<void(Tree&)>& fields);

}  // namespace chomp
