# Run when a wheel is installed into. It adds every library that `module` loads, but for those of C and C++ that any Linux
# has. Each gets a name of its own, since a process loads only one library of a name, whichever package asks first.
set(notice "
The libraries in the folder libraries/ are separate files, and you may replace any by your own build of it. Only their
names and search paths were changed, and nauty's link to cliquer was taken out.
")
file(GET_RUNTIME_DEPENDENCIES MODULES ${module} RESOLVED_DEPENDENCIES_VAR libraries
  PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread)\\.so"
  POST_EXCLUDE_REGEXES "^(/usr)?/lib.*/lib(stdc\\+\\+|gcc_s)\\.so")

file(REMOVE_RECURSE ${stage})
file(MAKE_DIRECTORY ${stage}/libraries)
set(held "")
set(renaming "")
foreach(library IN LISTS libraries)
  cmake_path(GET library FILENAME name)
  string(REGEX REPLACE "^lib" "libchomp-" new_name ${name})
  if(name MATCHES "^libcliquer\\.")
    set(new_name libchomp-no-cliquer.so)
    set(library ${no_cliquer})
  else()
    list(APPEND held ${library})
  endif()
  file(COPY_FILE ${library} ${stage}/libraries/${new_name})
  file(CHMOD ${stage}/libraries/${new_name} PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
  list(APPEND renaming --replace-needed ${name} ${new_name})
endforeach()

# One change at a time, as older versions of patchelf damage a file otherwise.
function(patch file)
  execute_process(COMMAND ${patchelf} ${ARGN} ${file} COMMAND_ERROR_IS_FATAL ANY)
endfunction()
file(GLOB copies ${stage}/libraries/*)
foreach(copy IN LISTS copies)
  cmake_path(GET copy FILENAME name)
  patch(${copy} --set-soname ${name})
  patch(${copy} ${renaming})
  patch(${copy} --force-rpath --set-rpath $ORIGIN)
endforeach()
cmake_path(GET module FILENAME name)
file(COPY ${module} DESTINATION ${stage})
patch(${stage}/${name} ${renaming})
patch(${stage}/${name} --force-rpath --set-rpath $ORIGIN/libraries)

include(${CMAKE_CURRENT_LIST_DIR}/licences.cmake)
write_licences(${stage}/licences.txt FILES ${headers} ${held} TEXTS ${texts} NOTICE "${notice}")
file(INSTALL ${stage}/ DESTINATION ${CMAKE_INSTALL_PREFIX})
