// Sizes, times and counts, as messages write them.
#pragma once

#include <string>

namespace chomp {

/// "950 MB", in powers of 1000.
std::string describe_bytes(double bytes);
/// "0.2 s", "14 min", "3.5 years".
std::string describe_seconds(double seconds);
/// "10,400,599", and "1.1e+23" where a double is no longer exact.
std::string describe_count(double count);

}  // namespace chomp
