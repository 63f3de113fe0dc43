#pragma once

#include <sys/types.h>

#include <filesystem>
#include <string>
#include <vector>

namespace chomp::testing {

struct Result {
  int status = 0;
  std::string out;
  std::string err;
};

/// A folder that is removed with its files.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ScratchFolder(ScratchFolder&&) = delete;
  ScratchFolder& operator=(ScratchFolder&&) = delete;
  ~ScratchFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  /// The start of a shell command that is to run in it.
  [[nodiscard]] std::string enter() const { return "cd " + path_.string() + " && "; }
  /// Returns the file's path.
  std::string write(const std::string& name, const std::string& bytes);

 private:
  std::filesystem::path path_;
};

/// A running shell command, in which `chomp` is the program under test.
class Process {
 public:
  explicit Process(const std::string& command, bool errors_to_terminal = false);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  Process(Process&&) = delete;
  Process& operator=(Process&&) = delete;
  ~Process();

  void send(const std::string& text) const;
  [[nodiscard]] std::string read_line() const;
  /// Reads standard error until the text has come, and returns all that was read.
  [[nodiscard]] std::string await_error_text(const std::string& text) const;
  void interrupt() const;
  void signal(int number) const;
  /// Closes its input, unless told not to, and waits for it.
  Result finish(bool close_input = true);

 private:
  pid_t id_ = 0;
  int in_ = -1;
  int out_ = -1;
  int err_ = -1;
};

inline Result run(const std::string& command) { return Process(command).finish(); }

std::string read_file(const std::filesystem::path& path);
std::vector<std::string> lines_of(const std::string& text);

}  // namespace chomp::testing
