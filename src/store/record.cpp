#include "store/record.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <bit>
#include <memory>
#include <new>

#include "runtime/message.hpp"

namespace chomp {
namespace {

static_assert(std::endian::native == std::endian::little, "records are copied word for word");

constexpr std::size_t kWordsBefore = 3;

/// `start` is the record's first words, or as many as there are.
void check_frame(RecordKind kind, const Words& start, std::uint64_t size, const std::string& file) {
  if (!start.empty() && start[0] != first_word(kind))
    throw Damage(file, "it does not start as such a file does");
  if (size < record_bytes(0) || start[2] > size || record_bytes(start[2]) > size)
    throw Damage(file, "it is cut short");
  if (record_bytes(start[2]) < size) throw Damage(file, "it is longer than it says");
}

/// A table opens only once it is finished, and its segments are read later.
Message damage_message(const Verification::Fault& fault) {
  if (!segment_of_file(fault.file))
    return worded("the table is damaged or unfinished ({}); '{chomp table build}' mends it",
                  to_string(fault));
  return worded(
      "the table has changed since it was opened, or is damaged ({}); open it again, or let '{chomp table "
      "build}' mend it",
      to_string(fault));
}

}  // namespace

std::string to_string(const Verification::Fault& fault) {
  const std::string place = fault.chunk ? fmt::format("{}, chunk {}", fault.file, *fault.chunk) : fault.file;
  return place + ": " + fault.problem;
}

Damage::Damage(Verification::Fault fault) : DamagedTable(damage_message(fault)), fault_(std::move(fault)) {}

std::uint64_t checksum(ByteView bytes) { return XXH3_64bits(bytes.data(), bytes.size()); }

std::uint64_t checksum(const File& file, std::uint64_t offset) {
  const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(), XXH3_freeState);
  if (!state) throw std::bad_alloc();
  XXH3_64bits_reset(state.get());
  Bytes piece(1 << 20);
  while (const std::size_t size = file.read(offset, piece)) {
    XXH3_64bits_update(state.get(), piece.data(), size);
    offset += size;
  }
  return XXH3_64bits_digest(state.get());
}

Bytes to_bytes(std::span<const std::uint64_t> words) {
  const auto* start = reinterpret_cast<const std::uint8_t*>(words.data());
  return {start, start + words.size_bytes()};
}

Words to_words(ByteView bytes) {
  Words words(bytes.size() / 8);
  std::ranges::copy(bytes.first(8 * words.size()), reinterpret_cast<std::uint8_t*>(words.data()));
  return words;
}

Bytes seal(RecordKind kind, const Words& words, std::uint64_t version) {
  Words all{first_word(kind), version, words.size()};
  all.insert(all.end(), words.begin(), words.end());
  all.push_back(checksum(to_bytes(all)));
  return to_bytes(all);
}

std::uint64_t seal_of(ByteView record) { return to_words(record.last(8)).front(); }

UnsealedRecord unseal(RecordKind kind, ByteView bytes, const std::string& file, std::uint64_t latest) {
  const Words all = to_words(bytes);
  check_frame(kind, all, bytes.size(), file);
  if (checksum(bytes.first(bytes.size() - 8)) != all.back())
    throw Damage(file, "the checksum of its head is wrong");
  using enum RecordKind;
  const bool is_of_table = kind != kThreeRows && kind != kSolid && kind != kSolidBlock;
  if (all[1] < 1 || all[1] > latest) {
    throw InputError(
        fmt::format("{} has {} format {}, and this chomp reads format {}: it needs a later release", file,
                    is_of_table ? "table" : "checkpoint", all[1], latest));
  }
  return {.words = {all.begin() + kWordsBefore, all.end() - 1}, .checksum = all.back(), .version = all[1]};
}

UnsealedRecord read_record(RecordKind kind, const std::filesystem::path& path, std::uint64_t latest) {
  const std::string name = path.filename();
  const auto file = File::open(path);
  if (!file) throw Damage(name, "it is missing");
  // The frame is checked first, so that a large file of some other kind is not read.
  const Words frame = to_words(file->bytes(0, 8 * kWordsBefore));
  check_frame(kind, frame, frame.size() < kWordsBefore ? 0 : file->size(), name);
  return unseal(kind, file->bytes(0, file->size()), name, latest);
}

}  // namespace chomp
