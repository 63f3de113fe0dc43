# The sources that need a library which may be missing. Each is added below, or a stand-in for it.
set(optional_sources "/(no_)?(divisors|npz)\\.cpp$|/(launch|mpi_job)\\.cpp$")

# Adds every source of these folders, as one group of a unity build. The kernels include themselves once for
# each instruction set, so they stay apart.
function(add_group target group)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  list(FILTER sources EXCLUDE REGEX ${optional_sources})
  target_sources(${target} PRIVATE ${sources})
  list(FILTER sources EXCLUDE REGEX "(kernels?|bit_runs|band)\\.cpp$")
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
endfunction()

add_library(chomp_library STATIC)
foreach(wing rules runtime read solver)
  add_group(chomp_library ${wing} ${wing})
endforeach()
foreach(engine bits block cells disk family reference stack thin)
  add_group(chomp_library ${engine} engines/${engine})
endforeach()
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
add_library(chomp_cluster STATIC EXCLUDE_FROM_ALL runtime/launch.cpp)
target_link_libraries(chomp_cluster PUBLIC chomp_internals)
if(CHOMP_MPI AND MPI_CXX_FOUND)
  target_sources(chomp_cluster PRIVATE runtime/mpi_job.cpp)
  target_compile_definitions(chomp_cluster PRIVATE CHOMP_HAS_MPI)
  target_link_libraries(chomp_cluster PRIVATE MPI::MPI_CXX)
endif()

# Apart too, since only the divisor game needs large numbers.
add_library(chomp_divisors STATIC EXCLUDE_FROM_ALL)
target_link_libraries(chomp_divisors PUBLIC chomp_internals)
if(gmpxx_FOUND AND ECM_LIBRARY)
  target_sources(chomp_divisors PRIVATE read/divisors.cpp)
  target_link_libraries(chomp_divisors PRIVATE ${ECM_LIBRARY} PkgConfig::gmpxx)
else()
  target_sources(chomp_divisors PRIVATE read/no_divisors.cpp)
endif()

# What the program, its server and the Python package share. It is no part of the installed library.
add_library(chomp_clients STATIC EXCLUDE_FROM_ALL)
foreach(wing teach write)
  add_group(chomp_clients ${wing} ${wing})
endforeach()
target_link_libraries(chomp_clients PUBLIC chomp_divisors nlohmann_json::nlohmann_json)
