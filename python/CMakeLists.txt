find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

pybind11_add_module(chomp_python NO_EXTRAS bindings/box.cpp bindings/module.cpp)
lower_optimisation(chomp_python -O2)
target_link_libraries(chomp_python PRIVATE chomp_clients)
target_compile_definitions(chomp_python PRIVATE CHOMP_VERSION="${PROJECT_VERSION}")
target_link_options(chomp_python PRIVATE LINKER:--exclude-libs,ALL)
set_target_properties(chomp_python PROPERTIES
  OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/chomp)

if(SKBUILD)
  install(TARGETS chomp_python DESTINATION .)
else()
  # With these beside the module, the build folder's python/ can go on PYTHONPATH.
  file(GLOB sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS chomp/*.py)
  foreach(source IN LISTS sources)
    configure_file(${source} ${source} COPYONLY)
  endforeach()
endif()
