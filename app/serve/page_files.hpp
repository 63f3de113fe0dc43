#pragma once

#include <span>
#include <string_view>

namespace chomp::app {

struct PageFile {
  std::string_view name;
  std::string_view text;
};

/// The files of web/, which cmake/embed.cmake puts into the program.
std::span<const PageFile> page_files();

}  // namespace chomp::app
