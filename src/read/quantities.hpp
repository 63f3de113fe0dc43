// Times and sizes as people type them. Each throws InputError that begins with `what`.
#pragma once

#include <cstdint>
#include <string>

#include "chomp/message.hpp"

namespace chomp {

double parse_seconds(const std::string& text, const Message& what);
/// "500M" and "2GB" in powers of 1000; "2GiB" in powers of 1024.
std::uint64_t parse_size(const std::string& text, const Message& what);

}  // namespace chomp
