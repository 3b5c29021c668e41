millstack_layer(engine
  SOURCES bench.cpp budget.cpp draws.cpp engine.cpp levels.cpp pages.cpp review.cpp score.cpp
          morris/evaluation.cpp solver/memory.cpp solver/renaming.cpp solver/shape.cpp solver/solver.cpp
          solver/tables.cpp
  USES millstack_rules Threads::Threads)
