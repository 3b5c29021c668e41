# The programs that make the engine's assets. Playing needs none of them. Like the tests, they may use the private
# headers of the engine and the solver.
millstack_layer(tools
  SOURCES kaos_distances.cpp kaos_samples.cpp morris_samples.cpp tool.cpp
  USES millstack_engine_inside millstack_solver_inside millstack_records)
# Lets the compiler reorder the trainer's arithmetic, and so use SIMD.
set_source_files_properties(distil_kaos.cpp distil_morris.cpp PROPERTIES COMPILE_OPTIONS -ffast-math)

if(MILLSTACK_SANITIZE)  # The sanitizers make training too slow to test.
  return()
endif()
foreach(tool distil_kaos distil_morris make_puzzles tune_morris)
  add_executable(${tool} ${tool}.cpp)
  target_link_libraries(${tool} PRIVATE millstack_tools_inside)
endforeach()
