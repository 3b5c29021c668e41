millstack_tests(remote SOURCES bot_test.cpp friend_test.cpp invitation_test.cpp link_test.cpp
                       USES millstack_remote_inside)
