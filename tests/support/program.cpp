#include "program.hpp"

#include <fcntl.h>
#include <pty.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <fstream>
#include <future>
#include <sstream>
#include <system_error>
#include <utility>

namespace chomp::testing {
namespace {

void require(bool succeeded) {
  if (!succeeded) throw std::system_error(errno, std::generic_category());
}

/// Reads to the end, or just past `last` if that is not empty.
std::string read_until(int descriptor, const std::string& last) {
  std::string text;
  std::array<char, 4096> buffer{};
  while (last.empty() || !text.ends_with(last)) {
    const ssize_t size = read(descriptor, buffer.data(), last.empty() ? buffer.size() : 1);
    if (size <= 0) break;
    text.append(buffer.data(), static_cast<std::size_t>(size));
  }
  return text;
}

}  // namespace

ScratchFolder::ScratchFolder() {
  std::string name = std::filesystem::temp_directory_path() / "chomp-test-XXXXXX";
  require(mkdtemp(name.data()) != nullptr);
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string ScratchFolder::write(const std::string& name, const std::string& bytes) {
  std::filesystem::create_directories((path_ / name).parent_path());
  std::ofstream(path_ / name, std::ios::binary) << bytes;
  return path_ / name;
}

Process::Process(const std::string& command, bool errors_to_terminal) {
  std::array<int, 2> in{};
  std::array<int, 2> out{};
  std::array<int, 2> err{};
  require(pipe2(in.data(), O_CLOEXEC) == 0 && pipe2(out.data(), O_CLOEXEC) == 0);
  require((errors_to_terminal ? openpty(err.data(), &err[1], nullptr, nullptr, nullptr)
                              : pipe2(err.data(), O_CLOEXEC)) == 0);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, in[0], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, out[1], STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, err[1], STDERR_FILENO);
  std::array<std::string, 4> words{"bash", "-c", "PATH=\"${0%/*}:$PATH\"; " + command, CHOMP_PROGRAM};
  const std::array<char*, 5> arguments{words[0].data(), words[1].data(), words[2].data(), words[3].data(),
                                       nullptr};
  require(posix_spawnp(&id_, "bash", &actions, nullptr, arguments.data(), environ) == 0);
  posix_spawn_file_actions_destroy(&actions);
  for (const int descriptor : {in[0], out[1], err[1]}) close(descriptor);
  in_ = in[1];
  out_ = out[0];
  err_ = err[0];
}

Process::~Process() {
  for (const int descriptor : {in_, out_, err_}) close(descriptor);
  if (id_ != 0 && kill(id_, SIGKILL) == 0) waitpid(id_, nullptr, 0);
}

void Process::send(const std::string& text) const {
  require(write(in_, text.data(), text.size()) == std::ssize(text));
}
std::string Process::read_line() const { return read_until(out_, "\n"); }
std::string Process::await_error_text(const std::string& text) const { return read_until(err_, text); }
void Process::interrupt() const { signal(SIGINT); }
void Process::signal(int number) const { require(kill(id_, number) == 0); }

Result Process::finish(bool close_input) {
  if (close_input) close(std::exchange(in_, -1));
  auto errors = std::async(std::launch::async, read_until, err_, "");
  Result result{.out = read_until(out_, ""), .err = errors.get()};
  int status = 0;
  require(waitpid(std::exchange(id_, 0), &status, 0) > 0);
  result.status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
  return result;
}

std::string read_file(const std::filesystem::path& path) {
  const std::ifstream in(path, std::ios::binary);
  require(in.is_open());
  std::ostringstream text;
  text << in.rdbuf();
  return text.str();
}

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream in(text);
  for (std::string line; std::getline(in, line);) lines.push_back(line);
  return lines;
}

}  // namespace chomp::testing
