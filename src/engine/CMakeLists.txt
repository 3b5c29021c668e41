# The static library is preferred, because loading one more shared library delays the first frame.
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY NAMES libzstd.a zstd REQUIRED)

millstack_layer(engine
  SOURCES engine.cpp hardware.cpp levels.cpp analysis/bench.cpp analysis/judgement.cpp analysis/knowledge.cpp
          analysis/puzzles.cpp analysis/review.cpp analysis/score.cpp
          kaos/book.cpp kaos/network.cpp morris/builtin_tablebase.cpp morris/evaluation.cpp
          morris/network.cpp search/book.cpp search/budget.cpp search/draw_rules.cpp search/root_probe.cpp
  USES millstack_rules ${ZSTD_LIBRARY})
target_include_directories(millstack_engine SYSTEM PUBLIC ${ZSTD_INCLUDE_DIR})
# A second batch would read the same headers again, which takes longer than compiling its sources.
set_target_properties(millstack_engine PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
# The search is compiled on its own, because with other sources it is inlined less and runs slower.
set_source_files_properties(engine.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Checking each of the network's multiplications makes every search twenty times slower.
if(MILLSTACK_SANITIZE)
  set_source_files_properties(kaos/network.cpp morris/network.cpp PROPERTIES COMPILE_OPTIONS "-O3;-fno-sanitize=all")
endif()
