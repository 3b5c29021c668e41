add_executable(engine_benchmark cascades.cpp exact_values.cpp kaos_audit.cpp main.cpp match.cpp morris_audit.cpp
                                players.cpp)
target_link_libraries(engine_benchmark PRIVATE millstack_controller millstack_tools_inside)
