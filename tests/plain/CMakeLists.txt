millstack_tests(plain SOURCES plain_test.cpp USES millstack_plain)
