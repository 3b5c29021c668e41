find_package(doctest QUIET)
find_library(VTERM_LIBRARY vterm)
find_path(VTERM_INCLUDE_DIR vterm.h)
if(NOT doctest_FOUND OR NOT VTERM_LIBRARY OR NOT VTERM_INCLUDE_DIR)
  if(MILLSTACK_REQUIRE_TESTS)
    message(FATAL_ERROR "The tests need doctest and libvterm")
  endif()
  message(STATUS "doctest or libvterm was not found, so the tests are left out")
  return()
endif()

add_library(test_main OBJECT main.cpp)
target_link_libraries(test_main PUBLIC doctest::doctest)
target_include_directories(test_main PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS
                                            TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
if(MILLSTACK_SANITIZE)
  target_compile_definitions(test_main PUBLIC SANITIZED)
endif()
set(timeout 600)
if(CMAKE_CROSSCOMPILING_EMULATOR)
  target_compile_definitions(test_main PUBLIC EMULATED)
  set(timeout 1800)
endif()

# One test program, <name>_tests, which CTest runs as <name>.
function(millstack_tests name)
  cmake_parse_arguments(TESTS "" "" "SOURCES;USES" ${ARGN})
  add_executable(${name}_tests ${TESTS_SOURCES})
  target_link_libraries(${name}_tests PRIVATE test_main ${TESTS_USES})
  # The tests' own code is quick to run and slow to optimise.
  target_compile_options(${name}_tests PRIVATE -O0)
  add_test(NAME ${name} COMMAND ${name}_tests)
  set_tests_properties(${name} PROPERTIES TIMEOUT ${timeout})
endfunction()

# Checks that one layer's include path does not reach another layer's private headers.
set(includes $<TARGET_PROPERTY:millstack_controller,INCLUDE_DIRECTORIES>)
add_test(NAME layers COMMAND ${CMAKE_CXX_COMPILER} "-I$<JOIN:${includes},;-I>" -E -x c++ -include engine/games.hpp
                             /dev/null COMMAND_EXPAND_LISTS)
set_tests_properties(layers PROPERTIES PASS_REGULAR_EXPRESSION "fatal error: .?engine/games.hpp")

add_subdirectory(support)
add_subdirectory(rules)
add_subdirectory(engine)
add_subdirectory(solver)
add_subdirectory(records)
add_subdirectory(controller)
add_subdirectory(bots)
add_subdirectory(net)
add_subdirectory(plain)
add_subdirectory(tui)
add_subdirectory(program)
if(NOT MILLSTACK_SANITIZE)
  add_subdirectory(benchmarks)  # They would measure the sanitizer.
  add_subdirectory(tools)       # The sanitizers make training too slow.
endif()
add_subdirectory(fuzz)
