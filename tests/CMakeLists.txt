set(CHOMP_GTEST_SOURCES "" CACHE PATH "Build GoogleTest from there, as Clang with libc++ needs")
if(CHOMP_GTEST_SOURCES)
  # Its folders are not system ones, so that they come before a GoogleTest that is installed.
  set(folders ${CHOMP_GTEST_SOURCES}/googletest ${CHOMP_GTEST_SOURCES}/googlemock)
  list(TRANSFORM folders APPEND /include OUTPUT_VARIABLE headers)
  file(GLOB sources ${CHOMP_GTEST_SOURCES}/*/src/*-all.cc ${CHOMP_GTEST_SOURCES}/googletest/src/gtest_main.cc)
  add_library(googletest STATIC ${sources})
  set_target_properties(googletest PROPERTIES UNITY_BUILD OFF)
  target_compile_features(googletest PRIVATE cxx_std_20)
  target_include_directories(googletest PUBLIC ${headers} PRIVATE ${folders})
  target_compile_options(googletest PRIVATE -w -O0 INTERFACE --system-header-prefix=gtest/ --system-header-prefix=gmock/)
  set(googletest googletest)
else()
  find_package(GTest REQUIRED)
  set(googletest GTest::gtest_main GTest::gmock)
endif()
include(GoogleTest)

file(GLOB cases CONFIGURE_DEPENDS */*_test.cpp */*/*_test.cpp support/*.cpp)
if(CHOMP_SANITIZE_THREADS)
  # The rest of the work on many threads is tested through the program, by python/test_concurrency.py.
  list(FILTER cases INCLUDE REGEX "/(support/[a-z_]+|table_build_test)\\.cpp$")
endif()
add_library(chomp_test_cases OBJECT ${cases})
target_include_directories(chomp_test_cases PRIVATE .)
target_compile_definitions(chomp_test_cases PRIVATE $<TARGET_PROPERTY:chomp_sieves,INTERFACE_COMPILE_DEFINITIONS>
  CHOMP_PROGRAM="$<TARGET_FILE:chomp>" CHOMP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
if(CHOMP_MPI AND MPI_CXX_FOUND)
  target_compile_definitions(chomp_test_cases PRIVATE CHOMP_MPIRUN="${MPIEXEC_EXECUTABLE}")
endif()
# Optimising the tests themselves would only slow the build.
target_compile_options(chomp_test_cases PRIVATE $<IF:$<CXX_COMPILER_ID:GNU>,-Og,-O0>)
target_link_libraries(chomp_test_cases PUBLIC chomp_clients hwy::hwy PkgConfig::xxhash ${googletest})

# The library comes first, so that the linker keeps its optimised copies of the standard templates.
add_executable(chomp_tests $<TARGET_OBJECTS:chomp_library> $<TARGET_OBJECTS:chomp_sieves>)
target_link_libraries(chomp_tests PRIVATE chomp_test_cases)
add_dependencies(chomp_tests chomp)

# Only scripts/fuzz.sh builds it, with Clang.
add_executable(chomp_fuzzer EXCLUDE_FROM_ALL fuzz/fuzzer.cpp)
target_link_libraries(chomp_fuzzer PRIVATE chomp_clients -fsanitize=fuzzer)

# For scripts/second_solves.sh.
add_executable(turned_cube EXCLUDE_FROM_ALL records/turned_cube.cpp)
target_link_libraries(turned_cube PRIVATE chomp_internals)

gtest_discover_tests(chomp_tests TEST_FILTER "-Slow*" PROPERTIES TIMEOUT 300)
gtest_discover_tests(chomp_tests TEST_FILTER "Slow*" PROPERTIES LABELS slow)
