# Linked in where that is possible, because loading one more shared library delays the first frame.
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY NAMES libzstd.a zstd REQUIRED)

millstack_layer(engine
  SOURCES bench.cpp book.cpp budget.cpp draws.cpp engine.cpp levels.cpp lookup.cpp pages.cpp perfect.cpp
          puzzles.cpp review.cpp score.cpp verdict.cpp kaos/book.cpp kaos/network.cpp kaos/style.cpp
          morris/arrangements.cpp morris/evaluation.cpp morris/learned.cpp morris/network.cpp
          morris/small_tables.cpp
          solver/bits.cpp solver/memory.cpp solver/renaming.cpp solver/workers.cpp
          solver/kaos/shape.cpp solver/kaos/solver.cpp solver/kaos/tables.cpp
          solver/morris/census.cpp solver/morris/field.cpp solver/morris/retrograde.cpp
          solver/morris/sliding.cpp solver/morris/solver.cpp solver/morris/workbench.cpp
          store/reader.cpp store/writer.cpp
  USES millstack_rules ${ZSTD_LIBRARY})
target_include_directories(millstack_engine SYSTEM PUBLIC ${ZSTD_INCLUDE_DIR})
# Compiled with other sources, the search is inlined less and runs slower.
set_source_files_properties(engine.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Checking each of the network's multiplications makes every search of Morris twenty times slower.
if(MILLSTACK_SANITIZE)
  set_source_files_properties(morris/network.cpp PROPERTIES COMPILE_OPTIONS "-O3;-fno-sanitize=all")
endif()

add_subdirectory(tools)
