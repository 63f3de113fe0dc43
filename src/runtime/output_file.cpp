#include "runtime/output_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>

#include "chomp/error.hpp"
#include "runtime/table_files.hpp"
#include "runtime/write_all.hpp"

namespace chomp {

namespace fs = std::filesystem;

namespace {

/// With no link in it, not even one that leads to no file yet.
fs::path resolved(const fs::path& path) {
  std::error_code left_to_the_writer;
  return fs::weakly_canonical(fs::absolute(follow_links(path).back(), left_to_the_writer),
                              left_to_the_writer);
}

/// The first bytes give away a hard link, which may have any name.
bool starts_as_solved_work(const fs::path& path) {
  using enum RecordKind;
  const auto file = access(path.c_str(), R_OK) == 0 ? File::open(path) : std::nullopt;
  return file && std::ranges::any_of(
                     std::array{kHeader, kIndex, kSegment, kScores, kPushed, kRowStream, kSolid, kSolidBlock},
                     [&](RecordKind kind) { return starts_as(kind, *file); });
}

/// Renaming a new file over it would not ask, and the system lets root write any file.
bool is_read_only(const fs::path& path, fs::perms mode) {
  using enum fs::perms;
  return (mode & (owner_write | group_write | others_write)) == none || access(path.c_str(), W_OK) != 0;
}

}  // namespace

std::optional<int> descriptor_named(const fs::path& path) {
  for (const fs::path& step : follow_links(path)) {
    if (std::error_code missing; !fs::equivalent(step.parent_path(), "/dev/fd", missing)) continue;
    const std::string digits = step.filename();
    int number = -1;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return number;
  }
  return std::nullopt;
}

bool is_same_file(const fs::path& first, const fs::path& second) {
  std::error_code missing;
  if (fs::exists(first, missing))
    return fs::is_regular_file(first, missing) && fs::equivalent(first, second, missing);
  return !resolved(first).empty() && resolved(first) == resolved(second);
}

void require_replaceable(const std::string& name) {
  if (name.empty()) throw InputError("the name of the file to write is empty");
  const auto refuse = [&](std::string_view why) {
    throw InputError(fmt::format("cannot write {}: {}", name, why));
  };
  std::error_code missing;
  const fs::file_status status = fs::status(name, missing);
  if (fs::is_directory(status)) refuse("it is a folder");
  if (fs::is_other(status)) return;
  if (is_named_as_table_file(resolved(name)) || starts_as_solved_work(name))
    refuse("it belongs to a table or a checkpoint; name another file");
  if (fs::exists(status) && !descriptor_named(name) && is_read_only(name, status.permissions()))
    refuse("it is read-only");
}

OutputFile::OutputFile(std::string name) : name_(std::move(name)) {
  require_replaceable(name_);
  // A descriptor's name is a link to its file, but to replace that would lose what a shell's >> is adding to.
  const std::optional<int> descriptor = descriptor_named(name_);
  if (std::error_code missing; !descriptor && !fs::is_other(name_, missing)) {
    plain_.emplace(follow_links(name_).back());
    return;
  }
  other_ = Descriptor(descriptor ? fcntl(*descriptor, F_DUPFD_CLOEXEC, 0)
                                 : open(name_.c_str(), O_WRONLY | O_CLOEXEC));
  if (other_.number() < 0) throw_file_error("write", name_, errno);
}

void OutputFile::write(std::string_view bytes) {
  if (plain_) {
    plain_->write(std::as_bytes(std::span(bytes)));
  } else if (const int error = write_all(other_.number(), std::as_bytes(std::span(bytes))); error != 0) {
    throw_file_error("write", name_, error);
  }
}

void OutputFile::finish() {
  if (plain_) plain_->finish(Durability::kItself);
}

}  // namespace chomp
