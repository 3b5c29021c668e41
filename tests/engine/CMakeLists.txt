millstack_tests(engine
  SOURCES exactness_test.cpp learned_test.cpp levels_test.cpp morris_solver_test.cpp nodes_test.cpp
          puzzles_test.cpp review_test.cpp search_test.cpp solver_test.cpp store_test.cpp
          ../benchmarks/engine/cascades.cpp ../benchmarks/engine/exact_values.cpp
  USES millstack_engine millstack_records millstack_tools)

# These compile the engine's inline code, and the linker may prefer their copies to the library's.
set_source_files_properties(learned_test.cpp morris_solver_test.cpp nodes_test.cpp solver_test.cpp store_test.cpp
                            PROPERTIES COMPILE_OPTIONS -O2)

# Minimax is too slow without optimisation.
set_source_files_properties(exactness_test.cpp PROPERTIES COMPILE_OPTIONS -O2)
