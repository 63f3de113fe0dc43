// Every file that a request writes is opened here, so that none takes the place of another that it uses.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "commands/arguments.hpp"
#include "runtime/output_file.hpp"

namespace chomp {

class RequestFiles {
 public:
  /// `has_standard_streams` is whether the reply and the notes go to those of the process.
  RequestFiles(const Arguments& arguments, bool has_standard_streams);

  /// Opens the files that the arguments name for writing, but on a dry run it only checks them. Throws
  /// InputError if one is in use for something else, and as OutputFile does.
  void open_outputs();
  /// Null if the parameter is not given or stands for standard output, and on a dry run.
  [[nodiscard]] OutputFile* output(std::string_view parameter) const;
  /// For a file that no argument names in full. Throws as open_outputs() does.
  [[nodiscard]] std::unique_ptr<OutputFile> create(const std::string& path) const;

  /// Throws InputError if the reply goes to this file, which is about to be read. "-" is standard input.
  void require_apart_from_reply(const std::string& path) const;

 private:
  struct Use {
    Message role;  ///< "--known", or "standard input"
    std::string path;
    bool is_stream_out = false;
  };

  void require_unused(const std::string& path, const Message& own_role) const;

  const Arguments& arguments_;
  bool has_standard_streams_;
  std::vector<Use> uses_;
  std::map<std::string, std::unique_ptr<OutputFile>, std::less<>> outputs_;
};

}  // namespace chomp
