add_executable(solver answer.cpp numbers.cpp team.cpp unicode.cpp)
lower_optimisation(solver -O1)
target_link_libraries(solver PRIVATE chomp_clients)
# The optimiser that comes with conda-forge's Emscripten is too old for a link above -O1.
target_link_options(solver PRIVATE -O1 -lembind -sMODULARIZE -sEXPORT_NAME=loadSolver -sENVIRONMENT=worker
  -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sINITIAL_MEMORY=64MB -sMAXIMUM_MEMORY=2GB)
