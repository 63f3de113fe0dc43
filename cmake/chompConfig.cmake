# The library is static, so its users link what it needs.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(hwy 1.0)
find_dependency(fmt 9)
find_dependency(PkgConfig)
pkg_check_modules(xxhash REQUIRED QUIET IMPORTED_TARGET libxxhash>=0.8)
include(${CMAKE_CURRENT_LIST_DIR}/chompTargets.cmake)
