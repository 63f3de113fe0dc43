#include "runtime/table_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace chomp {

std::string segment_file(std::uint64_t segment) { return fmt::format("{:06}.segment", segment); }

std::optional<std::uint64_t> segment_of_file(const std::string& name) {
  std::uint64_t segment = 0;
  std::from_chars(name.data(), name.data() + name.size(), segment);
  return segment_file(segment) == name ? std::optional(segment) : std::nullopt;
}

bool is_named_as_table_file(const std::filesystem::path& path) {
  const std::string name = path.filename();
  return name == kHeaderFile || name == kIndexFile || name == kLockFile || segment_of_file(name) ||
         std::ranges::find(path, std::filesystem::path(kWorkFolder)) != path.end();
}

}  // namespace chomp
