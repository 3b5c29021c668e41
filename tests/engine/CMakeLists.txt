millstack_tests(engine
  SOURCES levels_test.cpp puzzles_test.cpp review_test.cpp search_test.cpp
          ../benchmarks/engine/cascades.cpp ../benchmarks/engine/exact_values.cpp
  USES millstack_records millstack_tools_inside optimised_engine_tests)

# These compile the engine's inline code, and the linker may prefer their copies to the library's. And minimax is
# too slow without optimisation.
add_library(optimised_engine_tests OBJECT exactness_test.cpp learned_test.cpp morris_solver_test.cpp
                                          nodes_test.cpp solver_test.cpp store_test.cpp)
target_link_libraries(optimised_engine_tests PRIVATE test_main millstack_tools_inside)
target_compile_options(optimised_engine_tests PRIVATE -O2)
