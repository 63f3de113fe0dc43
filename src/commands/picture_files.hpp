// The files to which pictures and pages are written.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "runtime/output_file.hpp"

namespace chomp {

/// Whether `chomp serve --export` wrote it.
bool is_exported_page(const std::filesystem::path& path);

/// Null for "-". Throws InputError if the name promises a kind of file that chomp does not draw, or is that
/// of an exported page. `advice` says what is written, and what name would do.
std::unique_ptr<OutputFile> open_picture(const std::string& name, std::string_view advice);
/// The same, for HTML to print.
std::unique_ptr<OutputFile> open_pages(const std::string& name);

}  // namespace chomp
