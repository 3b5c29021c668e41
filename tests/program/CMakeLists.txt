# The real binary, in pipes and in a pseudo-terminal.
set(binary $<TARGET_FILE:millstack>)
if(CMAKE_CROSSCOMPILING_EMULATOR)
  list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
  file(GENERATE OUTPUT millstack CONTENT "#!/bin/sh\nexec ${emulator} '${binary}' \"$@\"\n"
       FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
  set(binary ${CMAKE_CURRENT_BINARY_DIR}/millstack)
endif()

add_library(test_console STATIC console.cpp ordeal.cpp ../net/relay.cpp)
target_include_directories(test_console PUBLIC ${PROJECT_SOURCE_DIR}/tests PRIVATE ${VTERM_INCLUDE_DIR})
target_compile_definitions(test_console PUBLIC MILLSTACK_BINARY="${binary}"
                                               MILLSTACK_VERSION="${PROJECT_VERSION}"
                                               PROJECT_FOLDER="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_console PUBLIC millstack_rules PRIVATE ${VTERM_LIBRARY})
add_dependencies(test_console millstack)

millstack_tests(command_line SOURCES command_line_test.cpp layers_test.cpp packaging_test.cpp streams_test.cpp
                                     teachers_test.cpp USES test_console)
millstack_tests(terminal SOURCES endings_test.cpp leaving_test.cpp pasting_test.cpp playing_test.cpp
                                 saving_test.cpp terminal_test.cpp USES test_console)
millstack_tests(monkey SOURCES monkey_test.cpp USES test_console)
millstack_tests(opponents SOURCES bots_test.cpp friends_test.cpp USES test_console)
