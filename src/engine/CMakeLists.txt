millstack_layer(engine
  SOURCES bench.cpp book.cpp budget.cpp draws.cpp engine.cpp levels.cpp lookup.cpp pages.cpp perfect.cpp
          puzzles.cpp review.cpp score.cpp verdict.cpp kaos/book.cpp kaos/network.cpp kaos/style.cpp
          morris/arrangements.cpp morris/evaluation.cpp morris/learned.cpp morris/network.cpp
          morris/small_tables.cpp
  USES millstack_rules)
# Compiled with other sources, the search is inlined less and runs slower.
set_source_files_properties(engine.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Checking each of the network's multiplications makes every search of Morris twenty times slower.
if(MILLSTACK_SANITIZE)
  set_source_files_properties(morris/network.cpp PROPERTIES COMPILE_OPTIONS "-O3;-fno-sanitize=all")
endif()
