millstack_tests(rules SOURCES every_game_test.cpp kaos_test.cpp morris_test.cpp USES millstack_rules)
