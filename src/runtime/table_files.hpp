// How a file of a table or a checkpoint is known: by its name, or by its first eight bytes. No other output
// may replace it. docs/reference/formats.md says what each holds.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "runtime/files.hpp"

namespace chomp {

enum class RecordKind : std::uint8_t {
  kHeader,
  kIndex,
  kSegment,
  kScores,
  kThreeRows,
  kPushed,
  kRowStream,
  kSolid,
  kSolidBlock
};

/// The kind's eight letters.
std::uint64_t first_word(RecordKind kind);
bool starts_as(RecordKind kind, const File& file);

inline constexpr const char* kHeaderFile = "chomp-table.header";
inline constexpr const char* kIndexFile = "chomp-table.index";
inline constexpr const char* kLockFile = "chomp-table.lock";
/// A folder within the table's, for what a build needs until it is finished.
inline constexpr const char* kWorkFolder = "chomp-table.work";
inline constexpr std::string_view kCheckpointEnding = ".chomp-checkpoint";

/// "000012.segment"
std::string segment_file(std::uint64_t segment);
std::optional<std::uint64_t> segment_of_file(const std::string& name);

/// Whether a table would take a file of this path for its own. The path must hold no links.
bool is_named_as_table_file(const std::filesystem::path& path);

}  // namespace chomp
