millstack_tests(tui
  SOURCES board_test.cpp cascade_test.cpp cursor_test.cpp draw_test.cpp editor_test.cpp endings_test.cpp
          escapes_test.cpp premove_test.cpp
          files_test.cpp keys_test.cpp learning_test.cpp looks_test.cpp manual_test.cpp morris_board_test.cpp
          past_games_test.cpp review_test.cpp rule_sets_test.cpp scenes_test.cpp solving_test.cpp study_test.cpp
          timeline_test.cpp typing_test.cpp
  USES millstack_tui_inside)
