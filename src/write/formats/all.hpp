#pragma once

#include <string_view>

#include "write/reply.hpp"

namespace chomp {

inline constexpr std::string_view kPlainText = "text/plain; charset=utf-8";

// Every format that can write any reply. The first is the command line's default.
// clang-format off
#define CHOMP_FORMATS(X) \
  X(text_format) \
  X(json_format) \
  X(json_lines_format) \
  X(tsv_format) \
  X(csv_format)
// clang-format on

#define CHOMP_DECLARE_FORMAT(name) Format name();
CHOMP_FORMATS(CHOMP_DECLARE_FORMAT)

}  // namespace chomp
