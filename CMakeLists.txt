cmake_minimum_required(VERSION 3.25)
project(chomp VERSION 0.1.0 DESCRIPTION "An exact solver for the game of Chomp" LANGUAGES CXX)

option(CHOMP_TESTS "Build the tests" OFF)
option(CHOMP_WERROR "Treat compiler warnings as errors" OFF)
option(CHOMP_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)

# Designated initialisers leave out the members that keep their defaults.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict)  # GCC 12 warns falsely inside std::string.
endif()
if(CHOMP_WERROR)
  add_compile_options(-Werror)
endif()
if(CHOMP_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

find_package(Threads REQUIRED)
find_package(hwy 1.0 REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(CLI11 2.1 REQUIRED)

add_subdirectory(src)
add_subdirectory(app)
if(CHOMP_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
