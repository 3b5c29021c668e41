millstack_tests(tui
  SOURCES board_test.cpp endings_test.cpp escapes_test.cpp keys_test.cpp learning_test.cpp scenes_test.cpp
  USES millstack_tui)
