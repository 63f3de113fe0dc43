# A group for each folder. The kernels include themselves once for each instruction set, so they stay apart.
function(compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources EXCLUDE REGEX "kernel|bit_runs|band")
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
  endforeach()
endfunction()

add_library(chomp_library STATIC
  analysis/analyzer.cpp
  analysis/closed_forms.cpp
  analysis/family_answers.cpp
  analysis/known.cpp
  analysis/solve_cache.cpp
  analysis/stored_answers.cpp
  analysis/table_answers.cpp
  analysis/thin_answers.cpp
  board/counting.cpp
  board/family.cpp
  board/geometry.cpp
  board/known_losses.cpp
  board/position.cpp
  board/ranking.cpp
  board/solid.cpp
  box/lengths.cpp
  box/list.cpp
  box/openings.cpp
  box/thin_openings.cpp
  cells/bit_runs.cpp
  cells/cell_leaves.cpp
  cells/cell_ranking.cpp
  cells/cell_shadows.cpp
  cells/cell_sieve.cpp
  cells/cells.cpp
  explain/cheat_sheet.cpp
  explain/explainer.cpp
  explain/strategy.cpp
  explain/wording.cpp
  family/atlas.cpp
  family/certificate.cpp
  family/finder.cpp
  family/proof.cpp
  family/shelf.cpp
  games/game_analysis.cpp
  games/game_analyzer.cpp
  games/grundy_list.cpp
  games/infinite.cpp
  games/poset_analysis.cpp
  games/solid_solves.cpp
  input/b_file.cpp
  input/cells.cpp
  input/game_notation.cpp
  input/grid.cpp
  input/json_records.cpp
  input/json_value.cpp
  input/line_reader.cpp
  input/notation.cpp
  input/poset_file.cpp
  input/position_reader.cpp
  input/text.cpp
  reference/certificate_check.cpp
  reference/plain_solver.cpp
  reference/poset_solver.cpp
  reference/rule_check.cpp
  runtime/budget.cpp
  runtime/machine.cpp
  runtime/pages.cpp
  runtime/pipeline.cpp
  runtime/quantities.cpp
  runtime/team.cpp
  sieve/gap_kernels.cpp
  sieve/known_lengths.cpp
  sieve/layout.cpp
  sieve/leaf_graph.cpp
  sieve/length_kernels.cpp
  sieve/length_table.cpp
  sieve/list_store.cpp
  sieve/outcome_kernels.cpp
  sieve/outcome_rules.cpp
  sieve/outcome_table.cpp
  sieve/plan.cpp
  sieve/schedule.cpp
  solid/heads.cpp
  solid/solid_outcomes.cpp
  solid/solid_plan.cpp
  solid/solid_values.cpp
  solid/stack_tree.cpp
  solid/widen_kernel.cpp
  solid/widening.cpp
  table/build.cpp
  table/build_plan.cpp
  table/build_site.cpp
  table/checkpoints.cpp
  table/exchange.cpp
  table/files.cpp
  table/folder.cpp
  table/header.cpp
  table/length_build.cpp
  table/outcome_build.cpp
  table/parts.cpp
  table/reader.cpp
  table/record.cpp
  table/scan.cpp
  table/segment.cpp
  table/segment_check.cpp
  table/segment_files.cpp
  table/table.cpp
  table/table_layout.cpp
  table/verify.cpp
  thin/band.cpp
  thin/line_kernel.cpp
  thin/line_sieve.cpp
  thin/periodic_rows.cpp
  thin/plane_kernel.cpp
  thin/plane_sieve.cpp
  thin/three_row_checkpoint.cpp
  thin/three_rows.cpp
)
compile_by_folder(chomp_library)
add_library(chomp::chomp ALIAS chomp_library)
set_target_properties(chomp_library PROPERTIES OUTPUT_NAME chomp EXPORT_NAME chomp)
target_compile_features(chomp_library PUBLIC cxx_std_20)
target_include_directories(chomp_library PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE .)
target_link_libraries(chomp_library PRIVATE Threads::Threads hwy::hwy fmt::fmt PkgConfig::xxhash
  $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
# The kernels keep vectors in arrays, which needs their size when compiling. Arm then uses NEON.
target_compile_definitions(chomp_library PRIVATE
  "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")

# For the program and the tests, which may use the headers that are not public.
add_library(chomp_internals INTERFACE)
target_include_directories(chomp_internals INTERFACE .)
target_link_libraries(chomp_internals INTERFACE chomp_library fmt::fmt Threads::Threads)

# Apart from the library, which so never needs MPI.
add_library(chomp_cluster STATIC EXCLUDE_FROM_ALL cluster/launch.cpp)
target_link_libraries(chomp_cluster PUBLIC chomp_internals)
if(CHOMP_MPI AND MPI_CXX_FOUND)
  target_sources(chomp_cluster PRIVATE cluster/mpi_job.cpp)
  target_compile_definitions(chomp_cluster PRIVATE CHOMP_HAS_MPI)
  target_link_libraries(chomp_cluster PRIVATE MPI::MPI_CXX)
endif()

# Apart too, since only the divisor game needs large numbers.
add_library(chomp_divisors STATIC EXCLUDE_FROM_ALL)
target_link_libraries(chomp_divisors PUBLIC chomp_internals)
if(gmpxx_FOUND AND ECM_LIBRARY)
  target_sources(chomp_divisors PRIVATE games/divisors.cpp)
  target_link_libraries(chomp_divisors PRIVATE ${ECM_LIBRARY} PkgConfig::gmpxx)
else()
  target_sources(chomp_divisors PRIVATE games/no_divisors.cpp)
endif()

# What the program, its server and the Python package share. It is no part of the installed library.
add_library(chomp_clients STATIC EXCLUDE_FROM_ALL
  draw/board_picture.cpp
  draw/charts.cpp
  draw/worksheet.cpp
  learn/grader.cpp
  learn/sampling.cpp
  learn/skill.cpp
  learn/solved_box.cpp
  learn/splits.cpp
  replies/advice_json.cpp
  replies/analysis_json.cpp
  replies/box_json.cpp
  replies/desk.cpp
  replies/desks.cpp
  replies/game_view.cpp
  replies/grades_json.cpp
  replies/question.cpp
  replies/typed_bites.cpp
  replies/words.cpp
)
compile_by_folder(chomp_clients)
target_link_libraries(chomp_clients PUBLIC chomp_divisors nlohmann_json::nlohmann_json)
