millstack_tests(engine
  SOURCES knowledge_test.cpp levels_test.cpp puzzles_test.cpp review_test.cpp search_test.cpp
          ../benchmarks/engine/cascades.cpp
  USES millstack_tools_inside optimised_engine_tests)

# These are optimised because minimax is too slow otherwise, and because they compile the engine's inline code: the
# linker may prefer their copies to the library's.
add_library(optimised_engine_tests OBJECT exactness_test.cpp morris_knowledge_test.cpp nodes_test.cpp
                                          ../benchmarks/engine/exact_values.cpp)
target_link_libraries(optimised_engine_tests PRIVATE test_main millstack_tools_inside)
target_compile_options(optimised_engine_tests PRIVATE -O2)
