# The sources that need a library which may be missing. Each is added below, or a stand-in for it.
set(optional_sources "/(no_[a-z0-9_]+|engines/poset/labelling|engines/closed_set/checking|engines/reference/closure_check|read/divisors|read/graphs/(dot|graph6)|write/npz)\\.cpp$")

# What an engine offers the planner holds no inner loop, so it is compiled with the planner.
set(offers "(offer|covers)\\.cpp$")

# Adds every source of these folders, as one group of a unity build. The kernels include themselves once for
# each instruction set, so they stay apart.
function(add_group target group)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  list(FILTER sources EXCLUDE REGEX ${optional_sources})
  list(FILTER sources EXCLUDE REGEX ${offers})
  if(EMSCRIPTEN)
    list(FILTER sources EXCLUDE REGEX "/read/files/unicode\\.cpp$")  # wasm/ has its own.
  endif()
  target_sources(${target} PRIVATE ${sources})
  list(FILTER sources EXCLUDE REGEX "(kernels?|bit_runs|band)\\.cpp$")
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
endfunction()

# The inner loops. The kernels keep vectors in arrays, which needs their size when compiling. Arm then uses NEON.
# Processors that stop at SSSE3 are from before 2011, and get the plain code.
add_library(chomp_sieves OBJECT)
add_group(chomp_sieves blocks rules engines/board/block store/table)
add_group(chomp_sieves others engines/bits engines/book engines/board/cells engines/board/hook engines/board/line
  engines/board/plane engines/board/three_rows engines/solid/diagonal engines/solid/stack)
target_compile_definitions(chomp_sieves PUBLIC
  "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
target_compile_features(chomp_sieves PRIVATE cxx_std_20)
target_include_directories(chomp_sieves PRIVATE ${PROJECT_SOURCE_DIR}/include .)
target_link_libraries(chomp_sieves PRIVATE hwy::hwy ${fmt_target})

add_library(chomp_library STATIC $<TARGET_OBJECTS:chomp_sieves>)
add_group(chomp_library reading runtime read store engines/family engines/poset engines/reference engines/closed_set)
add_group(chomp_library planner planner engines engines/formulas)
add_group(chomp_library questions questions questions/*)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS engines/*.cpp store/*.cpp)
list(FILTER sources INCLUDE REGEX ${offers})
target_sources(chomp_library PRIVATE ${sources})
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP planner)
lower_optimisation(chomp_library -O2 -ftree-vectorize)
add_library(chomp::chomp ALIAS chomp_library)
set_target_properties(chomp_library PROPERTIES OUTPUT_NAME chomp EXPORT_NAME chomp)
target_compile_features(chomp_library PUBLIC cxx_std_20)
target_compile_options(chomp_library INTERFACE ${experimental_library})
target_link_options(chomp_library INTERFACE ${experimental_library})
target_include_directories(chomp_library PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE .)
target_link_libraries(chomp_library PRIVATE Threads::Threads hwy::hwy ${fmt_target} PkgConfig::xxhash
  $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

# For the program and the tests, which may use the headers that are not public.
add_library(chomp_internals INTERFACE)
target_include_directories(chomp_internals INTERFACE .)
target_link_libraries(chomp_internals INTERFACE chomp_library ${fmt_target} Threads::Threads)

# What the program, its server and the Python package share. It is no part of the installed library.
if(NOT CHOMP_PROGRAM AND NOT CHOMP_PYTHON AND NOT EMSCRIPTEN)
  return()
elseif(NOT EMSCRIPTEN)
  find_package(ICU REQUIRED COMPONENTS uc)
endif()

add_library(chomp_writers OBJECT EXCLUDE_FROM_ALL)
add_group(chomp_writers write write write/formats)
lower_optimisation(chomp_writers -O2)
target_link_libraries(chomp_writers PRIVATE chomp_internals nlohmann_json::nlohmann_json)

add_library(chomp_readers OBJECT EXCLUDE_FROM_ALL)
add_group(chomp_readers files read/files read/graphs)
lower_optimisation(chomp_readers -O2)
target_link_libraries(chomp_readers PRIVATE chomp_internals nlohmann_json::nlohmann_json ICU::uc)

add_library(chomp_clients STATIC EXCLUDE_FROM_ALL $<TARGET_OBJECTS:chomp_readers> $<TARGET_OBJECTS:chomp_writers>)
add_group(chomp_clients commands teach write/teaching commands commands/games)
lower_optimisation(chomp_clients -O1)
target_link_libraries(chomp_clients PUBLIC chomp_internals nlohmann_json::nlohmann_json PRIVATE ICU::uc)

# The program teaches in the page's words.
set(phrase_file ${PROJECT_SOURCE_DIR}/web/game/phrases.js)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${phrase_file})
file(STRINGS ${phrase_file} phrases REGEX "^  [a-zA-Z]+: ")
list(TRANSFORM phrases REPLACE "^  ([a-zA-Z]+): (.*),$" "inline constexpr const char* \\1 = \\2")
list(JOIN phrases ";\n" phrases)
file(CONFIGURE OUTPUT generated/teach/phrases.hpp CONTENT "#pragma once\nnamespace chomp::phrase {\n@phrases@;\n}\n" @ONLY)
target_include_directories(chomp_clients SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

# Adds a source that needs a library, or its stand-in if that library is not found.
function(add_optional_source folder name library)
  if(TARGET ${library})
    target_sources(chomp_clients PRIVATE ${folder}/${name}.cpp)
    target_link_libraries(chomp_clients PRIVATE ${library})
  else()
    target_sources(chomp_clients PRIVATE ${folder}/no_${name}.cpp)
  endif()
endfunction()
if(CHOMP_EXTRAS)
  pkg_check_modules(cgraph ${needed_for_tests} IMPORTED_TARGET libcgraph)
  pkg_check_modules(minizip ${needed_for_tests} IMPORTED_TARGET minizip)
  # Not every build of nauty has a file for pkg-config.
  find_library(NAUTY_LIBRARY nauty ${needed_for_tests})
  find_path(NAUTY_HEADERS gtools.h PATH_SUFFIXES nauty ${needed_for_tests})
  find_path(NAUTY_SETTINGS nauty.h PATH_SUFFIXES nauty ${needed_for_tests})
  if(NAUTY_LIBRARY AND NAUTY_HEADERS AND NAUTY_SETTINGS)
    add_library(nauty INTERFACE IMPORTED)
    target_include_directories(nauty INTERFACE ${NAUTY_HEADERS} ${NAUTY_SETTINGS})
    target_link_libraries(nauty INTERFACE ${NAUTY_LIBRARY})
  endif()
  # That of conda-forge's isl names a folder that is not there.
  find_library(ISL_LIBRARY isl ${needed_for_tests})
  find_path(ISL_HEADERS isl/set.h ${needed_for_tests})
  if(ISL_LIBRARY AND ISL_HEADERS)
    add_library(isl INTERFACE IMPORTED)
    target_include_directories(isl INTERFACE ${ISL_HEADERS})
    target_link_libraries(isl INTERFACE ${ISL_LIBRARY})
  endif()
endif()
add_optional_source(read/graphs dot PkgConfig::cgraph)
add_optional_source(read/graphs graph6 nauty)
add_optional_source(engines/poset labelling nauty)
add_optional_source(engines/closed_set checking isl)
if(TARGET isl)
  target_sources(chomp_clients PRIVATE engines/reference/closure_check.cpp)
endif()
add_optional_source(write npz PkgConfig::minizip)

if(CHOMP_EXTRAS AND gmpxx_FOUND AND ECM_LIBRARY)
  target_sources(chomp_clients PRIVATE read/divisors.cpp read/numbers/gmp.cpp)
  target_link_libraries(chomp_clients PRIVATE ${ECM_LIBRARY} PkgConfig::gmpxx)
elseif(EMSCRIPTEN)
  target_sources(chomp_clients PRIVATE read/divisors.cpp)
else()
  target_sources(chomp_clients PRIVATE read/no_divisors.cpp)
endif()
set_source_files_properties(read/divisors.cpp read/numbers/gmp.cpp write/npz.cpp PROPERTIES UNITY_GROUP commands)
