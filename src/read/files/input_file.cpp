#include "read/files/input_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <system_error>

#include "chomp/error.hpp"
#include "read/text.hpp"

namespace chomp {
namespace {

[[noreturn]] void refuse_to_read(const std::string& name) {
  const std::string cause = std::generic_category().message(errno);
  require_possible_path(name);
  throw InputError(fmt::format("cannot read {}: {}", name, cause));
}

}  // namespace

void require_possible_path(std::string_view path) {
  std::size_t name_size = 0;
  const auto ends_long_name = [&](char c) { return (name_size = c == '/' ? 0 : name_size + 1) > NAME_MAX; };
  if (path.size() >= PATH_MAX || std::ranges::any_of(path, ends_long_name))
    throw InputError(quote(path) + " is too long for the name of a file");
}

InputFile::InputFile(const std::string& path)
    : name_(name_of(path)),
      descriptor_(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                              : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  struct stat status{};
  if (descriptor_.number() < 0 || fstat(descriptor_.number(), &status) != 0) refuse_to_read(name_);
  if (S_ISREG(status.st_mode)) start_ = lseek(descriptor_.number(), 0, SEEK_CUR);
}

ByteSource InputFile::source() const {
  if (descriptor_.number() < 0) return source_of(text_);
  if (is_plain()) lseek(descriptor_.number(), start_, SEEK_SET);
  return [this](std::span<char> buffer) {
    ssize_t size = 0;
    while ((size = read(descriptor_.number(), buffer.data(), buffer.size())) < 0) {
      if (errno != EINTR) refuse_to_read(name_);
    }
    return static_cast<std::size_t>(size);
  };
}

ByteSource InputFile::source(Budget& budget) const {
  return [this, &budget, bytes = source()](std::span<char> buffer) {
    const std::size_t size = bytes(buffer);
    if (!is_plain()) budget.restart_clock();
    return size;
  };
}

std::string InputFile::read_text(const Budget& budget) const {
  constexpr double kBytesPerByte = 3;  // While the text grows by copying.
  std::string text;
  LineReader reader(source(), budget);
  while (const auto line = reader.next()) {
    budget.hold(name_, kBytesPerByte * static_cast<double>(line->text.size() + 1));
    text.append(line->text).push_back('\n');
  }
  return text;
}

}  // namespace chomp
