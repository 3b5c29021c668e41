millstack_layer(engine
  SOURCES bench.cpp budget.cpp draws.cpp engine.cpp levels.cpp pages.cpp review.cpp score.cpp
          morris/evaluation.cpp
  USES millstack_rules Threads::Threads)
