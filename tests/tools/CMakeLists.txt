millstack_tests(tools SOURCES tools_test.cpp USES millstack_tools_inside)
add_dependencies(tools_tests distil_kaos distil_morris make_puzzles tune_morris)

list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
target_compile_definitions(tools_tests PRIVATE EMULATOR="${emulator}" TOOLS_FOLDER="$<TARGET_FILE_DIR:distil_kaos>")
