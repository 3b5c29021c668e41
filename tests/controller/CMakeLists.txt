millstack_tests(controller SOURCES match_test.cpp USES millstack_controller)
