// Numbers in options. CLI11's own parsers read 010 as octal and wrap -1.
#pragma once

#include <cstdint>
#include <string>

namespace chomp::app {

/// Each throws InputError, naming the option.
int parse_count(const std::string& text, const std::string& option, int least, int most);
double parse_seconds(const std::string& text, const std::string& option);
/// "500M" and "2GB" in powers of 1000; "2GiB" in powers of 1024.
std::uint64_t parse_size(const std::string& text, const std::string& option);

}  // namespace chomp::app
