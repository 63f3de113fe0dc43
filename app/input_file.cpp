#include "input_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "chomp/error.hpp"
#include "console.hpp"

namespace chomp::app {
namespace {

[[noreturn]] void refuse(const std::string& name) {
  throw InputError(fmt::format("cannot read {}: {}", name, std::generic_category().message(errno)));
}

}  // namespace

InputFile::InputFile(const std::string& path)
    : name_(path == "-" ? "standard input" : path),
      descriptor_(path == "-" ? STDIN_FILENO : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  struct stat status{};
  if (descriptor_ < 0 || fstat(descriptor_, &status) != 0) refuse(name_);
  if (S_ISREG(status.st_mode)) start_ = lseek(descriptor_, 0, SEEK_CUR);
}

InputFile::~InputFile() {
  if (descriptor_ != STDIN_FILENO) close(descriptor_);
}

ByteSource InputFile::source() const {
  if (is_plain()) lseek(descriptor_, start_, SEEK_SET);
  return [this](std::span<char> buffer) {
    flush_out();
    ssize_t size = 0;
    while ((size = read(descriptor_, buffer.data(), buffer.size())) < 0) {
      if (errno != EINTR) refuse(name_);
    }
    return static_cast<std::size_t>(size);
  };
}

std::string InputFile::read_text() const {
  std::string text;
  LineReader lines(source());
  while (const auto line = lines.next()) text.append(line->text).push_back('\n');
  return text;
}

}  // namespace chomp::app
