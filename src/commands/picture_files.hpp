// The files to which pictures and pages are written.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "commands/request.hpp"

namespace chomp {

/// Whether `chomp serve --export` wrote it.
bool is_exported_page(const std::filesystem::path& path);

/// In lower case, without its dot.
std::string ending_of(const std::string& name);

/// Throws InputError if the parameter names an exported page, or a file whose ending promises a form that the
/// command does not write. `advice` says what is written, and what name would do.
void require_picture_name(const Arguments& arguments, std::string_view parameter, std::string_view advice);

/// To the file, or with none to the front end.
void reply_to(Request& request, const Reply& reply, const Format& format, OutputFile* file);

/// For a command that has pages to print as well as a reply. --output gets the format of its ending, or else
/// the one that is named, or else pages. `what` is for a note.
void write_pages_or_reply(Request& request, std::string_view what,
                          const std::function<void(const Format&, OutputFile*)>& write);

}  // namespace chomp
