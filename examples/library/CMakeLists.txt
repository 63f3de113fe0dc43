# A project of its own. It finds an installed chomp, or with -DCHOMP_GIT_URL=URL fetches and builds one.
cmake_minimum_required(VERSION 3.25)
project(chomp_example LANGUAGES CXX)

if(CHOMP_GIT_URL)
  include(FetchContent)
  set(CHOMP_PROGRAM OFF)
  FetchContent_Declare(chomp GIT_REPOSITORY ${CHOMP_GIT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(chomp)
else()
  find_package(chomp 0.1 REQUIRED)
endif()

add_executable(two_solves two_solves.cpp)
target_link_libraries(two_solves PRIVATE chomp::chomp)
