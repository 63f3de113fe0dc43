// How every long solve keeps its work, so that another run can go on from it.
//
// A *header* is a record that says what is being solved. Its checksum is the *owner* of the files that hold
// the work. Each of those is one *piece*:
//
//   [a record: owner, the piece's number, checksum of the body, any notes] [the body]
//
// A piece that is missing, damaged or another owner's is solved again, so writing one never waits for the
// disk. Without a sound header nothing says whose the files are, so they are refused and left alone.
#pragma once

#include <atomic>
#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "store/record.hpp"

namespace chomp {

/// Throws InputError for a "file" or "folder" that holds something else than the work that is wanted.
[[noreturn]] void refuse_foreign(const std::filesystem::path& path, std::string_view held,
                                 std::string_view place);
/// Throws DamagedTable.
[[noreturn]] void refuse_damaged(const std::filesystem::path& checkpoint, std::string_view problem);

/// An open piece, whose record is sound. Its body is checked as it is read.
struct WorkFile {
  static std::optional<WorkFile> open(RecordKind kind, const std::filesystem::path& path,
                                      std::uint64_t owner);
  static void write(RecordKind kind, const std::filesystem::path& path, std::uint64_t owner,
                    std::uint64_t number, ByteView body);

  [[nodiscard]] std::uint64_t number() const { return words[1]; }
  [[nodiscard]] std::uint64_t body_start() const { return record_bytes(words.size()); }
  [[nodiscard]] std::uint64_t body_bytes() const { return file.size() - body_start(); }
  /// Whether the body is sound, and fills the room.
  [[nodiscard]] bool read_body(std::span<std::uint8_t> room) const;

  File file;
  Words words;
};

/// Pieces by their numbers, in files such as 000012.block. Any thread may call it, each for its own piece.
class WorkFolder {
 public:
  struct Piece {
    Words notes;
    Bytes body;
  };

  /// Makes the folder if need be.
  WorkFolder(RecordKind kind, std::filesystem::path folder, std::string ending, std::uint64_t owner);

  [[nodiscard]] std::filesystem::path path_of(std::uint64_t number) const;
  [[nodiscard]] std::optional<Piece> read(std::uint64_t number) const;
  void write(std::uint64_t number, ByteView body) const;
  /// Quicker, for a piece that changes often and keeps its size.
  void overwrite(std::uint64_t number, const Piece& piece) const;

 private:
  RecordKind kind_;
  std::filesystem::path folder_;
  std::string ending_;
  std::uint64_t owner_;
};

/// For work that is one state, which each save replaces. The wait between saves grows with their cost, within
/// bounds. Any thread may ask whether one is due.
class SaveTimer {
 public:
  using Seconds = std::chrono::duration<double>;
  SaveTimer(Seconds least_wait, Seconds most_wait) : least_wait_(least_wait), most_wait_(most_wait) {}

  [[nodiscard]] bool is_due() const { return now() >= due_.load(); }
  void save(const std::function<void()>& write);

 private:
  static Seconds now() { return std::chrono::steady_clock::now().time_since_epoch(); }

  Seconds least_wait_;
  Seconds most_wait_;
  std::atomic<Seconds> due_ = now() + least_wait_;
};

}  // namespace chomp
