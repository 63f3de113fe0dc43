# Writes OUTPUT, a source with the text of each of FILES, which are named from FOLDER.
set(entries "")
foreach(name IN LISTS FILES)
  file(READ ${FOLDER}/${name} text)
  string(APPEND entries "      PageFile{\"${name}\", R\"page_file(${text})page_file\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include <array>

#include \"serve/page_files.hpp\"

std::span<const chomp::app::PageFile> chomp::app::page_files() {
  static constexpr std::array kFiles{
${entries}  };
  return kFiles;
}
")
