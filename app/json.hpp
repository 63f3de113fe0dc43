#pragma once

#include "write/json.hpp"
#include "writing.hpp"

namespace chomp::app {

/// One object as JSON, or as a row of TSV or CSV under its keys.
void print_record(const Json& record, Format format);

}  // namespace chomp::app
