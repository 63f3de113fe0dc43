// The files to which pictures and pages are written.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "commands/arguments.hpp"

namespace chomp {

/// Whether `chomp serve --export` wrote it.
bool is_exported_page(const std::filesystem::path& path);

/// In lower case, without its dot.
std::string ending_of(const std::string& name);

/// Throws InputError if the parameter names an exported page, or a file whose ending promises a form that the
/// command does not write. `advice` says what is written, and what name would do.
void require_picture_name(const Arguments& arguments, std::string_view parameter, std::string_view advice);

}  // namespace chomp
