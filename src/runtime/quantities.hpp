// Sizes, times and counts, as messages write them.
#pragma once

#include <cstdint>
#include <string>

namespace chomp {

/// "950 MB", in powers of 1000.
std::string describe_bytes(double bytes);
/// "0.2 s", "14 min", "3.5 years".
std::string describe_seconds(double seconds);
/// "10,400,599", and "1.1e+23" where a double is no longer exact.
std::string describe_count(double count);

/// Throws LimitError if work whose size cannot be foreseen has outgrown its memory. `task` is "outcomes of
/// 5x5x5".
void require_within(const std::string& task, std::uint64_t bytes, std::uint64_t limit);

}  // namespace chomp
