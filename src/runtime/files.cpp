#include "runtime/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <random>
#include <system_error>
#include <utility>

#include "chomp/error.hpp"
#include "runtime/write_all.hpp"

namespace chomp {

namespace fs = std::filesystem;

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

void File::prefetch(std::uint64_t offset, std::uint64_t size) const {
  posix_fadvise(descriptor_.number(), static_cast<off_t>(offset), static_cast<off_t>(size),
                POSIX_FADV_WILLNEED);
}

std::shared_ptr<const std::uint8_t> File::map() const {
  if (size_ == 0) return nullptr;
  void* start = mmap(nullptr, size_, PROT_READ, MAP_SHARED, descriptor_.number(), 0);
  if (start == MAP_FAILED) throw_file_error("map", path_, errno);
  return {static_cast<const std::uint8_t*>(start),
          [start, size = size_](const std::uint8_t* /*same*/) { munmap(start, size); }};
}

fs::path link_target(const fs::path& path) {
  std::error_code failure;
  const fs::path target = fs::canonical(path, failure);
  return failure ? path : target;
}

fs::path unfinished_name(const fs::path& path) {
  // The ranks of a killed job can outlive its lock for a moment, so no two writers share a name.
  return fmt::format("{}.{:08x}{}", path.string(), std::random_device()(), kUnfinishedEnding);
}

void write_file(const fs::path& path, std::initializer_list<ByteView> parts, Durability durability) {
  const fs::path unfinished = unfinished_name(path);
  Descriptor file(::open(unfinished.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (file.number() < 0) throw_file_error("write", path, errno);
  int error = 0;
  for (const ByteView part : parts) {
    if (error == 0) error = write_all(file.number(), std::as_bytes(part));
  }
  if (error == 0 && durability == Durability::kItself && fsync(file.number()) != 0) error = errno;
  if (error == 0 && durability == Durability::kAllBefore && syncfs(file.number()) != 0) error = errno;
  if (error == 0) error = file.close();
  if (error == 0 && rename(unfinished.c_str(), path.c_str()) != 0) error = errno;
  if (error == 0) return;
  unlink(unfinished.c_str());
  throw_file_error("write", path, error);
}

}  // namespace chomp
