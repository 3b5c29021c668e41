millstack_tests(controller
  SOURCES clock_test.cpp hints_test.cpp lessons_test.cpp match_test.cpp paste_test.cpp referee_test.cpp
          saver_test.cpp seats_test.cpp solutions_test.cpp study_test.cpp
  USES millstack_controller_inside)
