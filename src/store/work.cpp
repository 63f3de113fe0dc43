#include "store/work.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace chomp {
namespace {

constexpr std::size_t kWordsBeforeNotes = 3;

Bytes record_of_piece(RecordKind kind, std::uint64_t owner, std::uint64_t number, ByteView body,
                      Words notes = {}) {
  notes.insert(notes.begin(), {owner, number, checksum(body)});
  return seal(kind, notes);
}

}  // namespace

void refuse_foreign(const std::filesystem::path& path, std::string_view held, std::string_view place) {
  throw InputError(
      fmt::format("{} holds {}, and is left as it is; name a new {}", path.string(), held, place));
}

void refuse_damaged(const std::filesystem::path& checkpoint, std::string_view problem) {
  throw DamagedTable(fmt::format("the checkpoint {} is damaged ({}); delete it to start afresh",
                                 checkpoint.string(), problem));
}

std::optional<WorkFile> WorkFile::open(RecordKind kind, const std::filesystem::path& path,
                                       std::uint64_t owner) {
  auto file = File::open(path);
  const Words frame = file ? to_words(file->bytes(0, record_bytes(0))) : Words();
  if (!file || frame.size() < 4 || frame[0] != first_word(kind)) return std::nullopt;
  try {
    Words words = unseal(kind, file->bytes(0, record_bytes(frame[2])), path.filename()).words;
    if (words.size() < kWordsBeforeNotes || words[0] != owner) return std::nullopt;
    return WorkFile{.file = std::move(*file), .words = std::move(words)};
  } catch (const Damage&) {
    return std::nullopt;
  }
}

void WorkFile::write(RecordKind kind, const std::filesystem::path& path, std::uint64_t owner,
                     std::uint64_t number, ByteView body) {
  write_file(path, {record_of_piece(kind, owner, number, body), body}, Durability::kLazy);
}

bool WorkFile::read_body(std::span<std::uint8_t> room) const {
  return file.read(body_start(), room) == room.size() && checksum(room) == words[2];
}

WorkFolder::WorkFolder(RecordKind kind, std::filesystem::path folder, std::string ending, std::uint64_t owner)
    : kind_(kind), folder_(std::move(folder)), ending_(std::move(ending)), owner_(owner) {
  make_folder(folder_);
}

std::filesystem::path WorkFolder::path_of(std::uint64_t number) const {
  return folder_ / fmt::format("{:06}{}", number, ending_);
}

std::optional<WorkFolder::Piece> WorkFolder::read(std::uint64_t number) const {
  const auto saved = WorkFile::open(kind_, path_of(number), owner_);
  if (!saved || saved->number() != number) return std::nullopt;
  Piece piece{.notes = {saved->words.begin() + kWordsBeforeNotes, saved->words.end()},
              .body = Bytes(static_cast<std::size_t>(saved->body_bytes()))};
  if (!saved->read_body(piece.body)) return std::nullopt;
  return piece;
}

void WorkFolder::write(std::uint64_t number, ByteView body) const {
  WorkFile::write(kind_, path_of(number), owner_, number, body);
}

void WorkFolder::overwrite(std::uint64_t number, const Piece& piece) const {
  overwrite_file(path_of(number),
                 {record_of_piece(kind_, owner_, number, piece.body, piece.notes), piece.body});
}

void SaveTimer::save(const std::function<void()>& write) {
  constexpr int kWaitPerSave = 50;
  const Seconds start = now();
  write();
  due_ = now() + std::clamp(kWaitPerSave * (now() - start), least_wait_, most_wait_);
}

}  // namespace chomp
