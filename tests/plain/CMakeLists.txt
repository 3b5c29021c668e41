millstack_tests(plain SOURCES describe_test.cpp friend_test.cpp plain_test.cpp rule_sets_test.cpp USES millstack_plain)
