add_executable(chomp
  advice_output.cpp
  analysis_data.cpp
  analysis_text.cpp
  analyze_command.cpp
  cheat_sheet_output.cpp
  command_line.cpp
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
  periods_output.cpp
  poset_command.cpp
  position_option.cpp
  ranks.cpp
  solid_openings_command.cpp
  table_build_command.cpp
  table_output.cpp
  table_verify_command.cpp
  writing.cpp
)
set_target_properties(chomp PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} UNITY_BUILD_BATCH_SIZE 12)
target_compile_definitions(chomp PRIVATE CHOMP_VERSION="${PROJECT_VERSION}")
target_link_libraries(chomp PRIVATE chomp_cluster chomp_clients CLI11::CLI11)
