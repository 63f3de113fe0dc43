#include "store/solid_checkpoint.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace chomp {
namespace {

constexpr const char* kSolidFile = "solid";

Words words_of_solid(const Solid& solid) {
  Words words{solid.axes(), solid.corners().size()};
  words.insert(words.end(), solid.sides().begin(), solid.sides().end());
  for (const Cell& corner : solid.corners()) words.insert(words.end(), corner.begin(), corner.end());
  return words;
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
  if (std::error_code error; !std::filesystem::exists(folder / kSolidFile, error)) {
    throw InputError(fmt::format("{} is no checkpoint of a solid, and is left as it is; name a new folder",
                                 folder.string()));
  }
  Words words;
  try {
    words = read_record(RecordKind::kSolid, folder / kSolidFile).words;
  } catch (const Damage&) {
    reject_layout(folder);
  }
  const Words start = words_of_solid(solid);
  if (words.size() <= start.size() || !std::equal(start.begin(), start.end(), words.begin())) {
    throw InputError(fmt::format(
        "{} is the checkpoint of another solid, and is left as it is; name a new folder", folder.string()));
  }
  words.erase(words.begin(), words.begin() + std::ssize(start));
  if (words.front() != kStackSieve && words.front() != kDiagonalSieve) reject_layout(folder);
  return words;
}

void SolidCheckpoint::reject_layout(const std::filesystem::path& folder) {
  throw DamagedTable(
      fmt::format("the file '{}' of the checkpoint {} is damaged; delete the folder to start afresh",
                  kSolidFile, folder.string()));
}

SolidCheckpoint::SolidCheckpoint(std::filesystem::path folder, const Solid& solid, const Words& layout)
    : folder_(std::move(folder)) {
  Words words = words_of_solid(solid);
  words.insert(words.end(), layout.begin(), layout.end());
  const Bytes record = seal(RecordKind::kSolid, words);
  seal_ = seal_of(record);
  if (!layout_in(folder_, solid).empty()) return;
  make_folder(folder_);
  write_file(folder_ / kSolidFile, {record}, Durability::kItself);
}

std::optional<Bytes> SolidCheckpoint::read(std::uint64_t block) const {
  const auto file = File::open(path_of(block));
  Bytes head = head_of(block, {});
  if (!file || file->read(0, head) < head.size()) return std::nullopt;
  Bytes losses(static_cast<std::size_t>(file->size() - head.size()));
  if (file->read(head.size(), losses) < losses.size() || head != head_of(block, losses)) return std::nullopt;
  return losses;
}

void SolidCheckpoint::write(std::uint64_t block, ByteView losses) const {
  write_file(path_of(block), {head_of(block, losses), losses}, Durability::kLazy);
}

std::filesystem::path SolidCheckpoint::path_of(std::uint64_t block) const {
  return folder_ / fmt::format("{:06}.block", block);
}

Bytes SolidCheckpoint::head_of(std::uint64_t block, ByteView losses) const {
  return seal(RecordKind::kSolidBlock, {seal_, block, checksum(losses)});
}

}  // namespace chomp
