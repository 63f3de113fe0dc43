// What the machine, or the container in it, lets this process use.
#pragma once

#include <cstdint>
#include <filesystem>

namespace chomp {

/// `root` stands in for "/" in tests.
unsigned available_cores(const std::filesystem::path& root = "/");
std::uint64_t available_memory(const std::filesystem::path& root = "/");

}  // namespace chomp
