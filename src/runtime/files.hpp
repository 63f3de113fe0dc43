// Plain files: reading at any place, and writing whole or not at all.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace chomp {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

/// Ends the name of a file while it is being written.
inline constexpr std::string_view kUnfinishedEnding = ".chomp-part";

/// Throws for an errno: LimitError for a full disk, InputError for a bad path, and otherwise Error.
[[noreturn]] void throw_file_error(std::string_view action, const std::filesystem::path& path, int error);

class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept;
  Descriptor& operator=(Descriptor&& other) noexcept;
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor();

  [[nodiscard]] int number() const { return number_; }
  /// Closes it now, and returns the error number or 0.
  int close();

 private:
  int number_;
};

/// A plain file, open for reading.
class File {
 public:
  /// Nothing if there is no plain file of that name.
  static std::optional<File> open(const std::filesystem::path& path);

  [[nodiscard]] std::uint64_t size() const { return size_; }
  /// Returns how many bytes were read: fewer than asked only at the end of the file.
  [[nodiscard]] std::size_t read(std::uint64_t offset, std::span<std::uint8_t> out) const;
  /// As many of these bytes as the file has.
  [[nodiscard]] Bytes bytes(std::uint64_t offset, std::uint64_t size) const;
  /// Lets the disk fetch these bytes in the meantime.
  void prefetch(std::uint64_t offset, std::uint64_t size) const;

 private:
  File(std::filesystem::path path, Descriptor descriptor, std::uint64_t size);

  std::filesystem::path path_;
  Descriptor descriptor_;
  std::uint64_t size_;
};

/// What is on the disk by the time that the file gets its name.
enum class Durability : std::uint8_t {
  kLazy,       ///< Perhaps nothing, so a power cut may damage the file.
  kItself,     ///< The file, and then its name.
  kAllBefore,  ///< The file, and all that was written to its file system before.
};

/// The names that a path leads through: itself, and then what each link holds. The last need not exist.
std::vector<std::filesystem::path> follow_links(const std::filesystem::path& path);

/// A file that grows under a name of its own, and takes the place and the mode of its target at finish().
/// Otherwise it is removed.
class UnfinishedFile {
 public:
  explicit UnfinishedFile(std::filesystem::path target);
  UnfinishedFile(const UnfinishedFile&) = delete;
  UnfinishedFile& operator=(const UnfinishedFile&) = delete;
  UnfinishedFile(UnfinishedFile&&) = delete;
  UnfinishedFile& operator=(UnfinishedFile&&) = delete;
  ~UnfinishedFile();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  void write(std::span<const std::byte> bytes);
  void finish(Durability durability);

 private:
  std::filesystem::path target_;
  std::filesystem::path path_;
  Descriptor descriptor_;
};

/// For a process that is about to end without unwinding. A thread that starts a file afterwards waits for
/// ever.
void remove_unfinished_files();

/// And those above it, unless they are there.
void make_folder(const std::filesystem::path& folder);

/// Waits until all that was written to the folder's file system is on the disk.
void sync_disk_of(const std::filesystem::path& folder);

/// The file appears whole or not at all, in place of any of that name.
void write_file(const std::filesystem::path& path, std::initializer_list<ByteView> parts,
                Durability durability);

/// Writes over a file of the same size, or makes it. Unlike write_file() this makes no file system wait for
/// the disk, but a process that dies meanwhile leaves a mixture.
void overwrite_file(const std::filesystem::path& path, std::initializer_list<ByteView> parts);

}  // namespace chomp
