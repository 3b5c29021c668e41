add_executable(engine_benchmark kaos_truth.cpp main.cpp match.cpp players.cpp)
target_link_libraries(engine_benchmark PRIVATE millstack_tools)
