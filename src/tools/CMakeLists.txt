# The programs that make the engine's assets. Playing needs none of them.
millstack_layer(tools
  SOURCES distances.cpp kaos_samples.cpp kaos_trainer.cpp morris_holds.cpp morris_samples.cpp morris_trainer.cpp tool.cpp
  USES millstack_engine_inside millstack_solver_inside)
# Lets the compiler add up a row in any order, and so in wide registers.
set_source_files_properties(kaos_trainer.cpp morris_trainer.cpp PROPERTIES COMPILE_OPTIONS -ffast-math)

if(MILLSTACK_SANITIZE)  # No test runs the programs themselves.
  return()
endif()
foreach(tool distil_kaos distil_morris make_puzzles tune_morris)
  add_executable(${tool} ${tool}.cpp)
  target_link_libraries(${tool} PRIVATE millstack_tools_inside)
endforeach()
