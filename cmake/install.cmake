include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/chomp)
install(TARGETS chomp_library EXPORT chompTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/chomp TYPE INCLUDE)
install(EXPORT chompTargets NAMESPACE chomp:: DESTINATION ${package_folder})
write_basic_package_version_file(chompConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/chompConfig.cmake ${PROJECT_BINARY_DIR}/chompConfigVersion.cmake DESTINATION ${package_folder})

# Relative, so that the prefix can be chosen when installing.
file(RELATIVE_PATH headers_from_pc ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/chomp.pc.in chomp.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/chomp.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
if(CHOMP_PROGRAM)
  set(program_headers CLI/CLI.hpp)
  if(CHOMP_SERVER AND microhttpd_FOUND)
    list(APPEND program_headers microhttpd.h)
  endif()
endif()
find_licensed_headers(headers ${program_headers})
# When installing, so that a missing text keeps nobody from building the program.
install(CODE "include(\"${PROJECT_SOURCE_DIR}/cmake/licences.cmake\")
  write_licences(\"${PROJECT_BINARY_DIR}/licences.txt\" FILES \"${headers}\")")
install(FILES ${PROJECT_BINARY_DIR}/licences.txt TYPE DOC)
install(DIRECTORY docs examples TYPE DOC PATTERN __pycache__ EXCLUDE)

if(CHOMP_PROGRAM)
  install(TARGETS chomp)
  get_property(modules TARGET chomp PROPERTY CHOMP_MODULES)
  install(TARGETS ${modules} DESTINATION ${CMAKE_INSTALL_LIBDIR}/chomp)
  install(FILES completion/chomp.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME chomp)
  # When installing, so that a build of the program alone is enough.
  install(CODE "execute_process(COMMAND \"$<TARGET_FILE:chomp>\" --man-page
    OUTPUT_FILE \"${PROJECT_BINARY_DIR}/chomp.1\" COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES ${PROJECT_BINARY_DIR}/chomp.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "the chomp authors")
set(CPACK_PACKAGE_DESCRIPTION "Outcomes, game lengths and winning bites; play in a terminal or a browser; a C++ library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libhwy-dev, libfmt-dev, libxxhash-dev, pkg-config")
include(CPack)
