#include "runtime/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <mutex>
#include <random>
#include <set>
#include <system_error>
#include <tuple>
#include <utility>

#include "chomp/error.hpp"
#include "runtime/system.hpp"
#include "runtime/write_all.hpp"

namespace chomp {

namespace fs = std::filesystem;

namespace {

constexpr mode_t kPermissions = 0777;

struct UnfinishedPaths {
  std::mutex mutex;
  std::set<fs::path> paths;
};

UnfinishedPaths& unfinished() {
  static UnfinishedPaths all;
  return all;
}

/// As far as the system allows: only root gives a file away, and some file systems have no modes.
void copy_permissions(const fs::path& from, int to) {
  struct stat old{};
  if (stat(from.c_str(), &old) != 0) return;
  std::ignore = fchown(to, old.st_uid, old.st_gid);
  std::ignore = fchmod(to, old.st_mode & kPermissions);
}

/// A new name outlasts a power cut only once its folder is synced. Returns the error number, or 0.
int sync_folder_of(const fs::path& path) {
  const Descriptor folder(::open(fs::absolute(path).parent_path().c_str(), O_RDONLY | O_CLOEXEC));
  // A folder may be closed to reading, and some file systems sync none.
  return folder.number() < 0 || fsync(folder.number()) == 0 || errno == EINVAL ? 0 : errno;
}

}  // namespace

void throw_file_error(std::string_view action, const fs::path& path, int error) {
  const std::string message =
      fmt::format("cannot {} {}: {}", action, path.string(), std::generic_category().message(error));
  if (error == ENOSPC || error == EDQUOT || error == EFBIG)
    throw LimitError(message + "; once there is room, the same command goes on");
  for (const int of_path : {ENOENT, ENOTDIR, EACCES, EROFS, ENAMETOOLONG, ELOOP, EEXIST}) {
    if (error == of_path) throw InputError(message);
  }
  throw Error(message);
}

Descriptor::Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept {
  std::swap(number_, other.number_);
  return *this;
}

Descriptor::~Descriptor() { close(); }

int Descriptor::close() { return number_ >= 0 && ::close(std::exchange(number_, -1)) != 0 ? errno : 0; }

File::File(fs::path path, Descriptor descriptor, std::uint64_t size)
    : path_(std::move(path)), descriptor_(std::move(descriptor)), size_(size) {}

std::optional<File> File::open(const fs::path& path) {
  // Opening a named pipe would wait for a writer.
  Descriptor descriptor(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  if (descriptor.number() < 0 && errno == ENOENT) return std::nullopt;
  struct stat status{};
  if (descriptor.number() < 0 || fstat(descriptor.number(), &status) != 0)
    throw_file_error("open", path, errno);
  if (!S_ISREG(status.st_mode)) return std::nullopt;
  return File(path, std::move(descriptor), static_cast<std::uint64_t>(status.st_size));
}

std::size_t File::read(std::uint64_t offset, std::span<std::uint8_t> out) const {
  std::size_t done = 0;
  while (done < out.size() && offset + done < size_) {
    const ssize_t got =
        pread(descriptor_.number(), &out[done], out.size() - done, static_cast<off_t>(offset + done));
    if (got == 0) break;
    if (got < 0 && errno != EINTR) throw_file_error("read", path_, errno);
    if (got > 0) done += static_cast<std::size_t>(got);
  }
  return done;
}

Bytes File::bytes(std::uint64_t offset, std::uint64_t size) const {
  Bytes bytes(static_cast<std::size_t>(std::min(size, size_ - std::min(offset, size_))));
  bytes.resize(read(offset, bytes));
  return bytes;
}

void File::prefetch(std::uint64_t offset, std::uint64_t size) const {
  os::prefetch_file(descriptor_.number(), offset, size);
}

std::vector<fs::path> follow_links(const fs::path& path) {
  constexpr std::size_t kMostLinks = 40;
  std::vector<fs::path> names{path};
  for (std::error_code no_link; fs::is_symlink(names.back(), no_link);) {
    if (names.size() > kMostLinks) throw_file_error("follow", path, ELOOP);
    names.push_back(names.back().parent_path() / fs::read_symlink(names.back()));
  }
  return names;
}

namespace {

std::uint32_t random_name() {
  // In a virtual machine, to make a device takes longer than to write a small file.
  thread_local std::random_device device;
  return device();
}

}  // namespace

// The ranks of a killed job can outlive its lock for a moment, so no two writers share a name.
UnfinishedFile::UnfinishedFile(fs::path target)
    : target_(std::move(target)),
      path_(fmt::format("{}.{:08x}{}", target_.string(), random_name(), kUnfinishedEnding)) {
  struct stat old{};
  const bool replaces = stat(target_.c_str(), &old) == 0;
  const mode_t mode = replaces ? old.st_mode & kPermissions : 0666;
  const std::scoped_lock lock(unfinished().mutex);
  // Its owner must be able to open it again, for a library that writes by name.
  descriptor_ = Descriptor(::open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode | S_IWUSR));
  if (descriptor_.number() < 0) throw_file_error("write", target_, errno);
  unfinished().paths.insert(path_);
}

UnfinishedFile::~UnfinishedFile() {
  const std::scoped_lock lock(unfinished().mutex);
  if (unfinished().paths.erase(path_) > 0) unlink(path_.c_str());
}

void UnfinishedFile::write(std::span<const std::byte> bytes) {
  if (const int error = write_all(descriptor_.number(), bytes); error != 0)
    throw_file_error("write", target_, error);
}

void UnfinishedFile::finish(Durability durability) {
  const int file = descriptor_.number();
  copy_permissions(target_, file);
  int error = 0;
  if (durability == Durability::kItself && fsync(file) != 0) error = errno;
  if (durability == Durability::kAllBefore && os::sync_file_system(file) != 0) error = errno;
  if (error == 0) error = descriptor_.close();
  if (error == 0 && rename(path_.c_str(), target_.c_str()) != 0) error = errno;
  if (error == 0 && durability != Durability::kLazy) error = sync_folder_of(target_);
  if (error != 0) throw_file_error("write", target_, error);
  const std::scoped_lock lock(unfinished().mutex);
  unfinished().paths.erase(path_);
}

void remove_unfinished_files() {
  unfinished().mutex.lock();
  for (const fs::path& path : unfinished().paths) unlink(path.c_str());
}

void make_folder(const fs::path& folder) {
  if (std::error_code error; !fs::create_directories(folder, error) && error)
    throw_file_error("make the folder", folder, error.value());
}

void sync_disk_of(const fs::path& folder) {
  const Descriptor opened(::open(folder.c_str(), O_RDONLY | O_CLOEXEC));
  if (opened.number() < 0 || os::sync_file_system(opened.number()) != 0)
    throw_file_error("write", folder, errno);
}

void write_file(const fs::path& path, std::initializer_list<ByteView> parts, Durability durability) {
  UnfinishedFile file(path);
  for (const ByteView part : parts) file.write(std::as_bytes(part));
  file.finish(durability);
}

void overwrite_file(const fs::path& path, std::initializer_list<ByteView> parts) {
  Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666));
  if (file.number() < 0) throw_file_error("write", path, errno);
  for (const ByteView part : parts) {
    if (const int error = write_all(file.number(), std::as_bytes(part)); error != 0)
      throw_file_error("write", path, error);
  }
  if (const int error = file.close(); error != 0) throw_file_error("write", path, error);
}

}  // namespace chomp
