#include "option_builders.hpp"

#include "chomp/error.hpp"
#include "option_values.hpp"
#include "read/text.hpp"

namespace chomp::app {
namespace {

constexpr int kMaxThreads = 4096;

Reader unshielding(const Reader& read) {
  return [read](const std::string& text) { read(text.substr(0, text.find('\0'))); };
}

std::vector<std::string> formats_of(Command which) {
  switch (which) {
    case Command::kPlay:
    case Command::kServe:
    case Command::kWorksheet:
      return {};
    case Command::kPlot:
      return {"svg", "tikz"};
    case Command::kExport:
      return {"npz", "csv", "tsv"};
    case Command::kList:
      return {"text", "json", "jsonl", "tsv", "csv", "haskell", "oeis"};
    case Command::kCount:
    case Command::kLengths:
      return {"text", "json", "jsonl", "tsv", "csv", "oeis"};
    default:
      return {"text", "json", "jsonl", "tsv", "csv"};
  }
}

void add_format(CLI::App& command, Options& options, Command which) {
  // In the order of Format.
  static const std::vector<std::string> kNames{"text",    "json", "jsonl", "tsv",  "csv",
                                               "haskell", "oeis", "svg",   "tikz", "npz"};
  const std::vector<std::string> names = formats_of(which);
  if (names.empty()) return;
  const std::string choices = fmt::format("{}", fmt::join(names, ", "));
  add_value(command, "--format", "FORMAT", choices, [&options, names, choices](const std::string& text) {
    if (std::ranges::count(names, lowercase(text)) == 0)
      throw InputError(fmt::format("--format, {}, is not one of {}", quote(text), choices));
    options.format = static_cast<Format>(std::ranges::find(kNames, lowercase(text)) - kNames.begin());
  });
}

}  // namespace

// CLI11 would unpack "[5,,3]" as a list of its own, and drop the empty entry. A zero byte, which no argument
// can hold, hides the closing bracket from it.
std::string shielded(const std::string& argument) {
  return argument.ends_with(']') ? argument + '\0' : argument;
}

CLI::Option* add_value(CLI::App& command, const std::string& name, const std::string& type,
                       const std::string& help, const Reader& read) {
  return command.add_option_function<std::string>(name, unshielding(read), help)->type_name(type);
}

CLI::Option* add_text(CLI::App& command, const std::string& name, const std::string& type,
                      const std::string& help, std::optional<std::string>& value) {
  return add_value(command, name, type, help, [&value](const std::string& text) { value = text; });
}

CLI::Option* add_repeatable(CLI::App& command, const std::string& name, const std::string& type,
                            const std::string& help, const Reader& read) {
  return command.add_option(name, help)->type_name(type)->take_all()->each(unshielding(read));
}

CLI::App& add_plain_command(CLI::App& parent, Options& options, Command which, const std::string& name,
                            const std::string& description, const std::string& examples) {
  CLI::App& command = *parent.add_subcommand(name, description);
  command.footer("Examples:\n" + examples)->callback([&options, which] { options.command = which; });
  add_format(command, options, which);
  command.add_flag("--quiet", options.quiet, "No progress bar and no notes");
  return command;
}

void add_limits(CLI::App& command, Options& options) {
  const std::string group = "Limits";
  add_value(command, "--threads", "N", "Threads to use (default: every core)", [&](const std::string& text) {
    options.limits.threads = static_cast<unsigned>(parse_count(text, "--threads", 1, kMaxThreads));
  })->group(group);
  add_value(command, "--memory", "SIZE", "Such as 500M or 2G (default: what is free)",
            [&](const std::string& text) { options.limits.memory_bytes = parse_size(text, "--memory"); })
      ->group(group);
  add_value(command, "--time-limit", "SECONDS", "Refuse or stop longer work", [&](const std::string& text) {
    options.limits.time_limit_seconds = parse_seconds(text, "--time-limit");
  })->group(group);
}

void add_dry_run(CLI::App& command, Options& options) {
  command
      .add_flag("--dry-run", options.dry_run, "Print the method and its estimated cost, and solve nothing")
      ->group("Limits");
}

CLI::Option* add_parts(CLI::App& command, Options& options) {
  return command.add_flag("--parts", options.table_in_parts,
                          "Under mpirun: each rank's folder holds a part of the table");
}

CLI::App& add_command(CLI::App& parent, Options& options, Command which, const std::string& name,
                      const std::string& description, const std::string& examples) {
  CLI::App& command = add_plain_command(parent, options, which, name, description, examples);
  add_limits(command, options);
  add_dry_run(command, options);
  CLI::Option* table = add_value(command, "--table", "DIR", "Answer from this table where it can",
                                 [&](const std::string& text) { options.table = text; });
  add_parts(command, options)->needs(table);
  return command;
}

CLI::Option* add_subject(CLI::App& command, Options& options, const std::string& name,
                         const std::string& help) {
  return add_repeatable(command, name, "", help,
                        [&options](const std::string& word) {
                          options.subject = options.subject ? *options.subject + " " + word : word;
                        })
      ->allow_extra_args();
}

CLI::Option* add_box(CLI::App& command, Options& options) {
  return add_subject(command, options, "BOX", "ROWSxCOLS, such as 8x10");
}

void add_known(CLI::App& command, Options& options) {
  add_repeatable(command, "--known", "WHAT",
                 "Count as lost in 0: 'families', a FILE of P-positions, or a certificate; repeatable",
                 [&](const std::string& text) { options.known.push_back(text); });
}

void add_bites(CLI::App& command, Options& options) {
  add_repeatable(command, "--bite", "BITE", "Take this bite first, as 3,4 or D3; repeatable",
                 [&](const std::string& text) { options.bites.push_back(text); });
}

void add_bite_style(CLI::App& command, Options& options) {
  command.add_flag("--zero-based", options.bite_style.zero_based,
                   "Count the rows and columns of bites from 0");
  command.add_flag("--column-first", options.bite_style.column_first, "Write bites as column, row");
}

void add_outcome_only(CLI::App& command, Options& options) {
  command.add_flag("--outcome-only", options.outcome_only, "Leave out lengths, and so reach further");
}

}  // namespace chomp::app
