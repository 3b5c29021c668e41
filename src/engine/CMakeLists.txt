millstack_layer(engine
  SOURCES bench.cpp book.cpp budget.cpp draws.cpp engine.cpp levels.cpp pages.cpp puzzles.cpp review.cpp
          score.cpp kaos/book.cpp kaos/network.cpp kaos/style.cpp morris/evaluation.cpp
          solver/memory.cpp solver/renaming.cpp solver/shape.cpp solver/solver.cpp
          solver/tables.cpp
  USES millstack_rules)
# Compiled with other sources, the search is inlined less and runs slower.
set_source_files_properties(engine.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
