millstack_tests(bots SOURCES bot_test.cpp USES millstack_bots)
