millstack_tests(support SOURCES process_test.cpp text_test.cpp thread_test.cpp USES millstack_support)
