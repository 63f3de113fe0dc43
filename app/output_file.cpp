#include "output_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

#include "chomp/error.hpp"
#include "console.hpp"
#include "runtime/write_all.hpp"

namespace chomp::app {

OutputFile::OutputFile(std::string path) : name_(std::move(path)) {
  if (name_ == "-") return;
  if (name_.empty()) throw InputError("the name of the file to write is empty");
  std::error_code failure;
  const std::filesystem::file_status status = std::filesystem::status(name_, failure);
  if (std::filesystem::is_directory(status))
    throw InputError(fmt::format("cannot write {}: it is a folder", name_));
  if (std::filesystem::is_other(status)) {
    flush_out();
    descriptor_ = Descriptor(open(name_.c_str(), O_WRONLY | O_CLOEXEC));
  } else {
    target_ = follow_links(name_).back();
    unfinished_ = fmt::format("{}.{}{}", target_.string(), getpid(), kUnfinishedEnding);
    descriptor_ = Descriptor(open(unfinished_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  }
  if (descriptor_.number() < 0) throw_file_error("write", name_, errno);
}

OutputFile::~OutputFile() {
  if (!unfinished_.empty()) unlink(unfinished_.c_str());
}

void OutputFile::write(std::string_view bytes) {
  constexpr std::size_t kFullBytes = 1 << 16;
  buffer_ += bytes;
  if (buffer_.size() >= kFullBytes) flush();
}

void OutputFile::flush() {
  if (descriptor_.number() < 0) {
    write_out(buffer_);
  } else if (const int error = write_all(descriptor_.number(), std::as_bytes(std::span(buffer_)));
             error != 0) {
    throw_file_error("write", name_, error);
  }
  buffer_.clear();
}

void OutputFile::finish() {
  flush();
  if (unfinished_.empty()) return;
  if (fsync(descriptor_.number()) != 0 || rename(unfinished_.c_str(), target_.c_str()) != 0)
    throw_file_error("write", name_, errno);
  unfinished_.clear();
}

void write_user_file(const std::string& path, std::string_view bytes) {
  OutputFile file(path == "-" ? "./-" : path);
  file.write(bytes);
  file.finish();
}

}  // namespace chomp::app
