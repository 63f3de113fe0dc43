// Gives CLI11 the table of commands. It only cuts the words into names and values; Arguments checks them.
#include "cli/command_line.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <span>
#include <string_view>

#include "chomp/error.hpp"
#include "cli/program.hpp"
#include "read/text.hpp"
#include "runtime/instruction_set.hpp"

namespace chomp::app {
namespace {

// CLI11 would unpack "[5,,3]" as a list of its own, and drop the empty entry. A zero byte, which no argument
// can hold, hides the closing bracket from it.
std::string shielded(const std::string& word) { return word.ends_with(']') ? word + '\0' : word; }
std::string unshielded(const std::string& word) { return word.substr(0, word.find('\0')); }

void add_parameter(CLI::App& app, const Parameter& parameter, Arguments::Pairs& pairs) {
  const auto add = [&parameter, &pairs](const CLI::results_t& values) {
    for (const std::string& value : values) {
      const bool goes_on = parameter.form == Parameter::Form::kWords && &value != values.data();
      if (goes_on) pairs.back().second += " " + unshielded(value);
      if (!goes_on) pairs.emplace_back(parameter.name, unshielded(value));
    }
    return true;
  };
  CLI::Option* option = nullptr;
  if (parameter.is_flag()) {
    option = app.add_flag_callback(flags_of(parameter), [add] { add({""}); }, help_of(parameter));
  } else {
    option = app.add_option(flags_of(parameter), CLI::callback_t(add), help_of(parameter));
    option->type_name(parameter.is_positional() ? "" : std::string(parameter.value))->take_all();
    if (parameter.form == Parameter::Form::kWords) option->allow_extra_args();
  }
  if (!parameter.group.empty()) option->group(std::string(parameter.group));
}

bool may_ask_for_help(const std::string& word) {
  return word.starts_with("--help") || (word.starts_with('-') && !word.starts_with("--"));
}

/// Setting up all commands and options would take longer than a small solve, so only those that the words
/// name are added.
void add_command(CLI::App& parent, const std::string& name, const Command& command,
                 const std::vector<std::string>& words, CommandLine& line) {
  CLI::App& app = *parent.add_subcommand(name, std::string(command.summary));
  if (!command.alias.empty()) app.alias(std::string(command.alias));
  std::string examples = "Examples:";
  for (const std::string_view example : command.examples) examples.append("\n  ").append(example);
  app.footer(examples)->callback([&] { line.command = &command; });
  for (const Parameter& parameter : command.parameters) {
    const auto may_need = [flag = flags_of(parameter)](const std::string& word) {
      return word.starts_with(flag) || may_ask_for_help(word);
    };
    if (parameter.is_positional() || !parameter.flags.empty() || std::ranges::any_of(words, may_need))
      add_parameter(app, parameter, line.pairs);
  }
}

/// "chomp table build", as far as the arguments named a command.
std::string command_path(const CLI::App& command) {
  const auto below = command.get_subcommands();
  return command.get_name() + (below.empty() ? "" : " " + command_path(*below.front()));
}

/// The footer is added here, since newer versions of CLI11 would wrap its examples.
std::string help_text(CLI::App& app) {
  CLI::App* asked = &app;
  while (!asked->get_subcommands().empty()) asked = asked->get_subcommands().front();
  const std::string footer = asked->get_footer();
  asked->footer("");
  return std::string(trimmed(app.help())) + "\n\n" + footer + "\n";
}

}  // namespace

CommandLine parse_command_line(const std::vector<std::string>& words) {
  if (words == std::vector<std::string>{"--man-page"}) return {.text = man_page()};
  if (!words.empty() && words.front() == "--complete")
    return {.text = completions(std::span(words).subspan(1))};
  CommandLine line;
  CLI::App app("An exact solver for the game of Chomp.", "chomp");
  app.set_version_flag("--version",
                       [] { return "chomp " CHOMP_VERSION "\ninstruction set: " + instruction_set(); });
  app.require_subcommand(0, 1);
  CLI::App* table = nullptr;
  const auto is_named = [&](const Command& command) {
    return !words.empty() && (words.front() == command.name.substr(0, command.name.find(' ')) ||
                              words.front() == command.alias);
  };
  const bool names_one = std::ranges::any_of(program_commands(), is_named);
  for (const Command& command : program_commands()) {
    constexpr std::string_view kTable = "table ";
    if (names_one && !is_named(command)) continue;
    const bool is_for_tables = command.name.starts_with(kTable);
    if (is_for_tables && table == nullptr)
      table = app.add_subcommand("table", "Build, describe and check tables on disk")
                  ->footer("Examples:\n  " + std::string(command.examples.front()));
    add_command(is_for_tables ? *table : app,
                std::string(command.name.substr(is_for_tables ? kTable.size() : 0)), command, words, line);
  }
  app.footer(
      "Examples:\n"
      "  chomp play\n"
      "  chomp analyze 5,5,3\n"
      "  chomp openings 12x12\n"
      "  chomp lengths 13x13 --known families\n"
      "  chomp list 3x8 --outcome P\n\n"
      "A position is its row lengths from the top; 8x10 is 8 rows of 10. The poison is at (1,1).\n"
      "Options follow the command, and 'chomp COMMAND --help' lists them.");

  std::vector<std::string> last_first(words.size());
  std::ranges::transform(words, last_first.rbegin(), shielded);
  try {
    app.parse(last_first);
    if (line.command == nullptr) return {.text = help_text(app)};
  } catch (const CLI::CallForHelp&) {
    return {.text = help_text(app)};
  } catch (const CLI::CallForVersion& version) {
    return {.text = std::string(version.what()) + "\n"};
  } catch (const CLI::ParseError& error) {
    if (app.get_subcommands().empty())
      throw InputError(quote(words.front()) +
                       " is no command: the command comes first, and 'chomp --help' lists them");
    throw InputError(in_brief(error.what(), 160) + "; see '" + command_path(app) + " --help'");
  }
  return line;
}

}  // namespace chomp::app
