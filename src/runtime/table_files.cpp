#include "runtime/table_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>

namespace chomp {

std::uint64_t first_word(RecordKind kind) {
  constexpr std::array kLetters{"CHOMPHDR", "CHOMPIDX", "CHOMPSEG", "CHOMPCKP", "CHOMP3RW",
                                "CHOMPPSH", "CHOMPROW", "CHOMPSOL", "CHOMPBLK"};
  std::uint64_t word = 0;
  std::memcpy(&word, kLetters[static_cast<std::size_t>(kind)], sizeof word);
  return word;
}

bool starts_as(RecordKind kind, const File& file) {
  std::uint64_t word = 0;
  return file.read(0, {reinterpret_cast<std::uint8_t*>(&word), sizeof word}) == sizeof word &&
         word == first_word(kind);
}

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
