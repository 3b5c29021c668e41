millstack_tests(support SOURCES text_test.cpp thread_test.cpp USES millstack_support)
