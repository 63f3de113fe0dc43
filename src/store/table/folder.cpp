#include "store/table/folder.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <random>

#include "store/work.hpp"

namespace chomp {
namespace {

namespace fs = std::filesystem;

/// The first words of a file, as many as it has.
Words first_words(const fs::path& path, std::size_t count) {
  const auto file = File::open(path);
  return file ? to_words(file->bytes(0, 8 * count)) : Words();
}

/// Where the header is lost, the other files still tell whose they are: each starts its record with the id.
bool files_carry_id(const fs::path& folder, const Listing& listing, std::uint64_t id) {
  std::vector<std::string> names = listing.checkpoints;
  names.emplace_back(kIndexFile);
  for (const std::uint64_t segment : listing.segments) names.push_back(segment_file(segment));
  std::size_t ours = 0;
  std::size_t others = 0;
  for (const std::string& name : names) {
    if (const Words words = first_words(folder / name, 4); words.size() == 4)
      ++(words[3] == id ? ours : others);
  }
  const bool header_is_alone = names.size() == 1 && !listing.has_index;
  return header_is_alone || (ours > 0 && ours >= others);
}

/// Nothing if another process holds the lock. Where the file system has no locks, every caller gets the file.
std::optional<Descriptor> try_lock(const fs::path& path) {
  for (;;) {
    Descriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666));
    if (file.number() < 0) throw_file_error("write", path, errno);
    if (flock(file.number(), LOCK_EX | LOCK_NB) != 0) {
      if (errno == EWOULDBLOCK) return std::nullopt;
      if (errno == ENOSYS || errno == ENOLCK || errno == EOPNOTSUPP) return file;
      throw_file_error("lock", path, errno);
    }
    // The last holder may have removed the file since it was opened here.
    struct stat locked{};
    struct stat named{};
    if (fstat(file.number(), &locked) != 0) throw_file_error("lock", path, errno);
    if (stat(path.c_str(), &named) == 0 && locked.st_ino == named.st_ino) return file;
  }
}

}  // namespace

Listing Listing::of(const fs::path& folder) {
  if (folder.empty()) throw InputError("the name of the table's folder is empty");
  Listing listing;
  std::error_code error;
  const fs::directory_iterator entries(folder, error);
  if (error == std::errc::no_such_file_or_directory) return listing;
  if (error) throw_file_error("read the folder", folder, error.value());
  for (const fs::directory_entry& entry : entries) {
    const std::string name = entry.path().filename();
    if (name == kHeaderFile) {
      listing.has_header = true;
    } else if (name == kIndexFile) {
      listing.has_index = true;
    } else if (const auto segment = segment_of_file(name)) {
      listing.segments.push_back(*segment);
    } else if (name.ends_with(kCheckpointEnding)) {
      listing.checkpoints.push_back(name);
    } else if (name.ends_with(kUnfinishedEnding)) {
      listing.unfinished.push_back(name);
    } else if (name != kLockFile && name != kWorkFolder) {
      listing.foreign.push_back(name);
    }
  }
  std::ranges::sort(listing.segments);
  return listing;
}

Listing Listing::of_table(const fs::path& folder) {
  Listing listing = of(folder);
  if (!fs::exists(folder)) throw InputError(fmt::format("there is no folder {}", folder.string()));
  if (!listing.has_table_files())
    throw InputError(worded("{} holds no table; '{chomp table build}' makes one", folder.string()));
  return listing;
}

TableHeader header_to_build(const fs::path& folder, const TableHeader& wanted) {
  const Listing listing = Listing::of(folder);
  if (!listing.has_table_files()) {
    if (listing.foreign.empty()) return wanted;
    refuse_foreign(folder, "other files, such as " + std::ranges::min(listing.foreign), "folder");
  }
  try {
    TableHeader found = TableHeader::read(folder);
    if (found.subject == wanted.subject) return found;
    refuse_foreign(folder, "another table (" + found.subject.name() + ")", "folder");
  } catch (const Damage&) {
    if (files_carry_id(folder, listing, wanted.id())) return wanted;
    refuse_foreign(folder,
                   "files that are not of this table (" + wanted.subject.name() + "), and no sound header",
                   "folder");
  }
}

std::uint64_t free_disk_bytes(const fs::path& folder) {
  std::error_code error;
  for (fs::path path = fs::absolute(folder);; path = path.parent_path()) {
    const fs::space_info space = fs::space(path, error);
    if (!error) return space.available;
    if (!path.has_relative_path()) throw_file_error("measure the disk of", folder, error.value());
  }
}

FolderLock::Held::~Held() { unlink(path.c_str()); }

FolderLock::FolderLock(const fs::path& folder, Cluster& cluster) {
  make_folder(folder);
  const fs::path path = folder / kLockFile;
  if (auto file = try_lock(path)) held_.emplace(path, std::move(*file));

  // The holder signs the file with a number of this job's, which tells its ranks from another job's.
  std::random_device device;
  const std::uint64_t job = cluster.gather({(std::uint64_t{device()} << 32) | device()}).front().front();
  Words signature{job, static_cast<std::uint64_t>(cluster.rank())};
  if (held_ && cluster.size() > 1) {
    const Bytes bytes = to_bytes(signature);
    if (pwrite(held_->file.number(), bytes.data(), bytes.size(), 0) < 0 || fsync(held_->file.number()) != 0)
      throw_file_error("write", path, errno);
  }
  cluster.gather({});
  // Without locks all ranks of a folder have signed, and the last of them holds it.
  if (!held_ || cluster.size() > 1) signature = first_words(path, 2);
  if (signature.size() < 2 || signature[0] != job)
    throw InputError(
        fmt::format("another process is writing to {}: wait for it, or stop it first", folder.string()));
  for (const Words& words : cluster.gather({signature[1]}))
    holder_of_rank_.push_back(static_cast<int>(words.front()));
}

}  // namespace chomp
