millstack_tests(check SOURCES handout_test.cpp programs_test.cpp reading_test.cpp USES millstack_check_inside)
