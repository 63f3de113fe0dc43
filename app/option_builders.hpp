// The kinds of option, and the options that several commands share.
#pragma once

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <limits>

#include "options.hpp"

namespace chomp::app {

inline constexpr int kAnyCount = std::numeric_limits<int>::max();
using Reader = std::function<void(const std::string&)>;

/// An argument as CLI11 must get it.
std::string shielded(const std::string& argument);

CLI::Option* add_value(CLI::App& command, const std::string& name, const std::string& type,
                       const std::string& help, const Reader& read);
CLI::Option* add_text(CLI::App& command, const std::string& name, const std::string& type,
                      const std::string& help, std::optional<std::string>& value);
CLI::Option* add_repeatable(CLI::App& command, const std::string& name, const std::string& type,
                            const std::string& help, const Reader& read);

CLI::App& add_plain_command(CLI::App& parent, Options& options, Command which, const std::string& name,
                            const std::string& description, const std::string& examples);
/// With the options of every command that solves.
CLI::App& add_command(CLI::App& parent, Options& options, Command which, const std::string& name,
                      const std::string& description, const std::string& examples);

void add_limits(CLI::App& command, Options& options);
void add_dry_run(CLI::App& command, Options& options);
CLI::Option* add_parts(CLI::App& command, Options& options);
/// The words that no option takes, joined.
CLI::Option* add_subject(CLI::App& command, Options& options, const std::string& name,
                         const std::string& help);
CLI::Option* add_box(CLI::App& command, Options& options);
void add_known(CLI::App& command, Options& options);
void add_bites(CLI::App& command, Options& options);
void add_bite_style(CLI::App& command, Options& options);
void add_outcome_only(CLI::App& command, Options& options);

void add_learning_commands(CLI::App& app, Options& options);

}  // namespace chomp::app
