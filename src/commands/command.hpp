// The table of commands, which the command line, the server and Python all read. Each command is one file
// here.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace chomp {

class Request;

struct Parameter {
  enum class Form : std::uint8_t {
    kOption,
    kRepeatable,
    kWord,   ///< On the command line it has no name.
    kWords,  ///< The same, and it takes all words that are left, joined by spaces.
  };

  std::string_view name;
  std::string_view value;  ///< What the help calls it, such as "FILE". A flag has none.
  std::string_view help;
  Form form = Form::kOption;
  bool is_required = false;
  /// It names a file, or goes with one. The server does not take it.
  bool is_local = false;
  /// Its only values, in lower case.
  std::vector<std::string_view> choices;
  std::string_view needs;
  std::vector<std::string_view> excludes;
  std::string_view group;  ///< Its heading in the help.
  /// Where the usual spelling is not all: the command line's, such as "-o,--output", and Python's.
  std::string_view flags;
  std::string_view keyword;

  [[nodiscard]] bool is_flag() const { return value.empty(); }
  [[nodiscard]] bool is_positional() const { return form == Form::kWord || form == Form::kWords; }
};

using Parameters = std::vector<Parameter>;

struct Command {
  std::string_view name;  ///< "analyze", or "table build"
  std::string_view summary;
  /// Lines for a shell, each of which runs by itself.
  std::vector<std::string_view> examples;
  Parameters parameters;
  void (*run)(Request&) = nullptr;
  /// It always reads or writes a file, so the server does not offer it.
  bool is_local = false;
  /// Under mpirun every rank runs it.
  bool runs_on_all_ranks = false;
  std::string_view alias;

  /// Null if it has none of that name.
  [[nodiscard]] const Parameter* parameter(std::string_view wanted) const;
};

const std::vector<Command>& all_commands();
/// Null if there is none.
const Command* find_command(std::string_view name);

}  // namespace chomp
