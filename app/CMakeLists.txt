find_package(CLI11 2.1 REQUIRED)

add_executable(chomp
  # These come first, so that CLI11 is compiled in one group only.
  command_line.cpp
  learn_options.cpp
  option_builders.cpp

  advice_output.cpp
  analysis_data.cpp
  analysis_text.cpp
  analyze_command.cpp
  cheat_sheet_output.cpp
  console.cpp
  count_command.cpp
  divisors_command.cpp
  explain_command.cpp
  family_command.cpp
  family_output.cpp
  game_commands.cpp
  game_output.cpp
  input_file.cpp
  interrupt.cpp
  known_option.cpp
  lengths_command.cpp
  list_command.cpp
  main.cpp
  openings_command.cpp
  option_values.cpp
  output_file.cpp
  periods_output.cpp
  poset_command.cpp
  position_option.cpp
  ranks.cpp
  solid_openings_command.cpp
  table_build_command.cpp
  table_output.cpp
  table_verify_command.cpp
  writing.cpp
  learn/data_set.cpp
  learn/export_command.cpp
  learn/picture_commands.cpp
  learn/score_command.cpp
  play/coach.cpp
  play/game.cpp
  play/play_command.cpp
  play/saved_game.cpp
  serve/jobs.cpp
  serve/serve_command.cpp
  serve/site.cpp
  serve/static_page.cpp
)
target_include_directories(chomp PRIVATE .)
set_target_properties(chomp PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} UNITY_BUILD_BATCH_SIZE 17)
target_compile_definitions(chomp PRIVATE CHOMP_VERSION="${PROJECT_VERSION}")
target_link_libraries(chomp PRIVATE chomp_cluster chomp_clients CLI11::CLI11)

if(CHOMP_SERVER)
  pkg_check_modules(microhttpd ${needed_for_tests} IMPORTED_TARGET libmicrohttpd>=0.9.71)
endif()
if(CHOMP_SERVER AND microhttpd_FOUND)
  target_sources(chomp PRIVATE serve/http.cpp)
  target_link_libraries(chomp PRIVATE PkgConfig::microhttpd)
else()
  target_sources(chomp PRIVATE serve/no_http.cpp)
endif()

pkg_check_modules(minizip ${needed_for_tests} IMPORTED_TARGET minizip)
if(minizip_FOUND)
  target_sources(chomp PRIVATE learn/npz.cpp)
  target_link_libraries(chomp PRIVATE PkgConfig::minizip)
else()
  target_sources(chomp PRIVATE learn/no_npz.cpp)
endif()

set(web ${PROJECT_SOURCE_DIR}/web)
file(GLOB page_names RELATIVE ${web} CONFIGURE_DEPENDS ${web}/*.html ${web}/*.css ${web}/*.js)
list(TRANSFORM page_names PREPEND ${web}/ OUTPUT_VARIABLE page_paths)
add_custom_command(OUTPUT page_files.cpp
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=page_files.cpp -DFOLDER=${web} "-DFILES=${page_names}"
    -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${page_paths} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  VERBATIM)
target_sources(chomp PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
