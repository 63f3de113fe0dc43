add_executable(solver answer.cpp numbers.cpp unicode.cpp)
lower_optimisation(solver -O1)
target_link_libraries(solver PRIVATE chomp_clients)
# The optimiser that comes with conda-forge's Emscripten is too old for a link above -O1.
target_link_options(solver PRIVATE -O1 -lembind -sMODULARIZE -sEXPORT_NAME=loadSolver -sENVIRONMENT=worker
  -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sINITIAL_MEMORY=64MB -sMAXIMUM_MEMORY=2GB)

set(runtime ${EMSCRIPTEN_ROOT_PATH}/system/lib)
write_licences(${CMAKE_CURRENT_BINARY_DIR}/licences.txt
  FILES ${header_hwy}/highway.h ${header_fmt}/format.h ${header_nlohmann}/json.hpp ${header_boost}/version.hpp
    ${header_xxhash.h}
  TEXTS Emscripten ${EMSCRIPTEN_ROOT_PATH}/LICENSE
    "Emscripten's musl" ${runtime}/libc/musl/COPYRIGHT
    "Emscripten's libc++" ${runtime}/libcxx/LICENSE.TXT
    "Emscripten's libc++abi" ${runtime}/libcxxabi/LICENSE.TXT
    "Emscripten's libunwind" ${runtime}/libunwind/LICENSE.TXT
    "Emscripten's compiler-rt" ${runtime}/compiler-rt/LICENSE.TXT)
