# The programs that make the engine's assets. Playing needs none of them.
millstack_layer(tools SOURCES distances.cpp tool.cpp USES millstack_engine)
target_include_directories(millstack_tools PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_compile_options(millstack_tools PUBLIC -fno-math-errno)

foreach(tool make_puzzles tune_morris)
  add_executable(${tool} ${tool}.cpp)
  target_link_libraries(${tool} PRIVATE millstack_tools)
endforeach()
