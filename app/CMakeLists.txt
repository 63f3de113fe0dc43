find_package(CLI11 2.1 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "(http|command_line|line_editor)\\.cpp$")
add_executable(chomp ${sources})
lower_optimisation(chomp -O1)
set_target_properties(chomp PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} UNITY_BUILD_BATCH_SIZE 0)

# CLI11 is slow to optimise, and has little to do. It is linked last, so that its copies of the standard library's
# templates are not the ones that the rest of the program gets.
add_library(chomp_command_line STATIC cli/command_line.cpp)
lower_optimisation(chomp_command_line -O0)
target_include_directories(chomp_command_line PUBLIC .)
target_compile_definitions(chomp_command_line PUBLIC CHOMP_VERSION="${PROJECT_VERSION}")
target_link_libraries(chomp_command_line PRIVATE chomp_internals CLI11::CLI11)
target_link_libraries(chomp PRIVATE chomp_cluster chomp_clients chomp::chomp chomp_command_line)

if(CHOMP_SERVER)
  pkg_check_modules(microhttpd ${needed_for_tests} IMPORTED_TARGET libmicrohttpd>=0.9.71)
endif()
if(CHOMP_SERVER AND microhttpd_FOUND)
  target_sources(chomp PRIVATE serve/http.cpp)
  target_link_libraries(chomp PRIVATE PkgConfig::microhttpd)
else()
  target_sources(chomp PRIVATE serve/no_http.cpp)
endif()

if(CHOMP_EXTRAS)
  pkg_check_modules(libedit ${needed_for_tests} IMPORTED_TARGET libedit)
endif()
if(CHOMP_EXTRAS AND libedit_FOUND)
  target_sources(chomp PRIVATE play/line_editor.cpp)
  target_link_libraries(chomp PRIVATE PkgConfig::libedit)
else()
  target_sources(chomp PRIVATE play/no_line_editor.cpp)
endif()

set(web ${PROJECT_SOURCE_DIR}/web)
file(GLOB_RECURSE page_names RELATIVE ${web} CONFIGURE_DEPENDS ${web}/*.html ${web}/*.css ${web}/*.js)
list(TRANSFORM page_names PREPEND ${web}/ OUTPUT_VARIABLE page_paths)
add_custom_command(OUTPUT page_files.cpp
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=page_files.cpp -DFOLDER=${web} "-DFILES=${page_names}"
    -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${page_paths} ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  VERBATIM)
target_sources(chomp PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
