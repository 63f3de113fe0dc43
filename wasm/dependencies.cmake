# In place of the libraries, the system's headers alone. They get a folder of their own, as the system's other
# headers would hide those of Emscripten.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(name hwy fmt nlohmann boost xxhash.h)
  find_file(header_${name} ${name} PATHS /usr/include ENV CONDA_PREFIX PATH_SUFFIXES include
    REQUIRED NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
  file(CREATE_LINK ${header_${name}} ${headers}/${name} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${headers})
foreach(library Threads::Threads hwy::hwy fmt::fmt nlohmann_json::nlohmann_json PkgConfig::xxhash ICU::uc)
  add_library(${library} INTERFACE IMPORTED)
endforeach()

set(CHOMP_PROGRAM OFF)
set(CHOMP_EXTRAS OFF)
set(fmt_target fmt::fmt)
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
add_compile_definitions(HWY_COMPILE_ONLY_STATIC FMT_HEADER_ONLY XXH_INLINE_ALL BOOST_NO_CXX98_FUNCTION_BASE)
# libc++ has std::stop_token only as an experiment.
add_compile_options(-msimd128 -fwasm-exceptions -fexperimental-library)
# A std::size_t has 32 bits here. It holds only sizes and places in memory, which the budget keeps far below 4 GB.
add_compile_options(-Wno-shorten-64-to-32 -Wno-unused-command-line-argument)
add_link_options(-fwasm-exceptions)
