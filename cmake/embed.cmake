# Writes OUTPUT, a source with the text of each of FILES, which are named from FOLDER.
set(entries "")
foreach(name IN LISTS FILES)
  file(READ ${FOLDER}/${name} text)
  # So that the page has chomp's licence when it is exported as one file.
  if(name STREQUAL "index.html")
    file(READ ${CMAKE_CURRENT_LIST_DIR}/../LICENSE licence)
    string(APPEND text "<!--\n${licence}-->\n")
  endif()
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
