millstack_tests(solver
  SOURCES kaos_test.cpp morris_test.cpp store_test.cpp ../benchmarks/engine/exact_values.cpp
  USES millstack_tools_inside)

# These are optimised because the naive solvers are too slow otherwise, and because they compile the solver's inline
# code: the linker may prefer their copies to the library's.
target_compile_options(solver_tests PRIVATE -O2)
