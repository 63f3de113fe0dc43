#include "store/solid_checkpoint.hpp"

#include <algorithm>

namespace chomp {
namespace {

constexpr const char* kSolidFile = "solid";

Words words_of_solid(const Solid& solid) {
  Words words{solid.axes(), solid.corners().size()};
  words.insert(words.end(), solid.sides().begin(), solid.sides().end());
  for (const Cell& corner : solid.corners()) words.insert(words.end(), corner.begin(), corner.end());
  return words;
}

Bytes header_of_solid(const Solid& solid, const Words& layout) {
  Words words = words_of_solid(solid);
  words.insert(words.end(), layout.begin(), layout.end());
  return seal(RecordKind::kSolid, words);
}

bool is_new_folder(const std::filesystem::path& folder) {
  std::error_code error;
  const std::filesystem::directory_iterator entries(folder, error);
  if (error) return error == std::errc::no_such_file_or_directory;
  return std::all_of(entries, {},
                     [](const auto& entry) { return entry.path().extension() == kUnfinishedEnding; });
}

}  // namespace

Words SolidCheckpoint::layout_in(const std::filesystem::path& folder, const Solid& solid) {
  if (is_new_folder(folder)) return {};
  if (std::error_code error; !std::filesystem::exists(folder / kSolidFile, error))
    refuse_foreign(folder, "no checkpoint of a solid", "folder");
  Words words;
  try {
    words = read_record(RecordKind::kSolid, folder / kSolidFile).words;
  } catch (const Damage& damage) {
    refuse_damaged(folder, to_string(damage.fault()));
  }
  const Words start = words_of_solid(solid);
  if (words.size() <= start.size() || !std::equal(start.begin(), start.end(), words.begin()))
    refuse_foreign(folder, "the checkpoint of another solid", "folder");
  words.erase(words.begin(), words.begin() + std::ssize(start));
  if (words.front() != kStackSieve && words.front() != kDiagonalSieve) reject_layout(folder);
  return words;
}

void SolidCheckpoint::reject_layout(const std::filesystem::path& folder) {
  refuse_damaged(folder, "no sieve cuts the solid as it says");
}

SolidCheckpoint::SolidCheckpoint(const std::filesystem::path& folder, const Solid& solid, const Words& layout)
    : WorkFolder(RecordKind::kSolidBlock, folder, ".block", seal_of(header_of_solid(solid, layout))) {
  if (layout_in(folder, solid).empty())
    write_file(folder / kSolidFile, {header_of_solid(solid, layout)}, Durability::kItself);
}

}  // namespace chomp
