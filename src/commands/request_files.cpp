#include "commands/request_files.hpp"

#include <fmt/format.h>

#include "chomp/error.hpp"
#include "read/files/input_file.hpp"

namespace chomp {
namespace {

constexpr const char* kStandardInput = "/dev/fd/0";
constexpr const char* kStandardOutput = "/dev/fd/1";
constexpr const char* kStandardError = "/dev/fd/2";

/// These take "-" for standard output. For the other files that are written it is a name like any other.
bool may_be_reply(std::string_view parameter) { return parameter == "output" || parameter == "key"; }
bool is_output(std::string_view parameter) { return may_be_reply(parameter) || parameter == "certificate"; }
bool is_written(std::string_view parameter) { return is_output(parameter) || parameter == "checkpoint"; }

/// A loaded game is none, since it is meant to be saved again.
bool is_input(const Parameter& parameter, std::string_view value) {
  if (parameter.name == "known") return value != "families" && value != "none";
  return parameter.value == "FILE" && !is_written(parameter.name) && parameter.name != "load";
}

}  // namespace

RequestFiles::RequestFiles(const Arguments& arguments, bool has_standard_streams)
    : arguments_(arguments), has_standard_streams_(has_standard_streams) {
  for (const auto& [name, value] : arguments.pairs()) {
    if (is_input(*arguments.command().parameter(name), value))
      uses_.push_back({.role = Message::parameter(name), .path = value == "-" ? kStandardInput : value});
    if (is_written(name) && !(may_be_reply(name) && value == "-"))
      uses_.push_back({.role = Message::parameter(name), .path = value});
  }
  if (!has_standard_streams) return;
  uses_.push_back({.role = "standard input", .path = kStandardInput});
  uses_.push_back({.role = "standard output", .path = kStandardOutput, .is_stream_out = true});
  uses_.push_back({.role = "standard error", .path = kStandardError, .is_stream_out = true});
}

void RequestFiles::require_unused(const std::string& path, const Message& own_role) const {
  for (const Use& use : uses_) {
    // A name such as /dev/stdout adds to a stream's file, and replaces nothing.
    if (use.role == own_role || (use.is_stream_out && descriptor_named(path))) continue;
    if (is_same_file(path, use.path)) {
      throw InputError(worded("cannot write {}: that is the file of {}, and {} needs a file of its own", path,
                              use.role, own_role));
    }
  }
}

void RequestFiles::open_outputs() {
  for (const auto& [name, path] : arguments_.pairs()) {
    if (!is_written(name) || (may_be_reply(name) && path == "-")) continue;
    require_unused(path, Message::parameter(name));
    // An engine reads its checkpoint first, and may not need to write it.
    if (!is_output(name)) continue;
    if (arguments_.has("dry-run")) {
      require_replaceable(path);
    } else {
      outputs_[name] = std::make_unique<OutputFile>(path);
    }
  }
}

OutputFile* RequestFiles::output(std::string_view parameter) const {
  const auto found = outputs_.find(parameter);
  return found == outputs_.end() ? nullptr : found->second.get();
}

std::unique_ptr<OutputFile> RequestFiles::create(const std::string& path) const {
  require_unused(path, "what is written");
  return std::make_unique<OutputFile>(path);
}

void RequestFiles::require_apart_from_reply(const std::string& path) const {
  if (has_standard_streams_ && is_same_file(path == "-" ? kStandardInput : path, kStandardOutput)) {
    throw InputError(
        fmt::format("cannot read {}: the reply goes to the same file, and needs a file of its own",
                    InputFile::name_of(path)));
  }
}

}  // namespace chomp
