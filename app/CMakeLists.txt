find_package(CLI11 2.1 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(modules/[a-z_]+|command_line)\\.cpp$")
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
target_link_libraries(chomp PRIVATE chomp_clients chomp::chomp chomp_command_line ${CMAKE_DL_LIBS})

# The program finds its modules beside itself, or where they are installed, and they call back into it. A search path of
# the old kind serves dlopen under a sanitizer too.
include(GNUInstallDirs)
file(RELATIVE_PATH installed_modules ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/chomp)
if(APPLE)
  set(origin @loader_path)
else()
  set(origin $ORIGIN)
  target_link_options(chomp PRIVATE LINKER:--disable-new-dtags)
endif()
# One path serves both, as CMake would else pad it with empty entries, and those mean the working folder.
set_target_properties(chomp PROPERTIES ENABLE_EXPORTS ON BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH_USE_LINK_PATH ON)
set_property(TARGET chomp APPEND PROPERTY INSTALL_RPATH ${origin} ${origin}/${installed_modules})

function(add_module name source library)
  add_library(chomp-${name} MODULE modules/${source})
  set_target_properties(chomp-${name} PROPERTIES PREFIX "" SUFFIX .so LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
    BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH_USE_LINK_PATH ON)
  lower_optimisation(chomp-${name} -O1)
  target_compile_features(chomp-${name} PRIVATE cxx_std_20)
  target_include_directories(chomp-${name} PRIVATE . ../src ../include)
  target_link_libraries(chomp-${name} PRIVATE ${library} ${fmt_target})
  target_link_options(chomp-${name} PRIVATE $<$<PLATFORM_ID:Darwin>:LINKER:-undefined,dynamic_lookup>)
  add_dependencies(chomp chomp-${name})
  set_property(TARGET chomp APPEND PROPERTY CHOMP_MODULES chomp-${name})
endfunction()

if(CHOMP_MPI AND MPI_CXX_FOUND)
  add_module(mpi mpi_job.cpp MPI::MPI_CXX)
endif()
if(CHOMP_SERVER)
  pkg_check_modules(microhttpd ${needed_for_tests} IMPORTED_TARGET libmicrohttpd>=0.9.71)
endif()
if(CHOMP_SERVER AND microhttpd_FOUND)
  add_module(server http.cpp PkgConfig::microhttpd)
endif()
if(CHOMP_EXTRAS)
  pkg_check_modules(libedit ${needed_for_tests} IMPORTED_TARGET libedit)
endif()
if(CHOMP_EXTRAS AND libedit_FOUND)
  add_module(editor line_editor.cpp PkgConfig::libedit)
endif()

set(web ${PROJECT_SOURCE_DIR}/web)
file(GLOB_RECURSE page_names RELATIVE ${web} CONFIGURE_DEPENDS ${web}/*.html ${web}/*.css ${web}/*.js)
list(TRANSFORM page_names PREPEND ${web}/ OUTPUT_VARIABLE page_paths)
add_custom_command(OUTPUT page_files.cpp
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=page_files.cpp -DFOLDER=${web} "-DFILES=${page_names}"
    -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${page_paths} ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  VERBATIM)
# In the program's own target, this step would make all its sources wait until the libraries are built.
add_library(chomp_page OBJECT ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp)
set_target_properties(chomp_page PROPERTIES UNITY_BUILD OFF)
target_compile_features(chomp_page PRIVATE cxx_std_20)
target_include_directories(chomp_page PRIVATE .)
target_link_libraries(chomp PRIVATE chomp_page)
