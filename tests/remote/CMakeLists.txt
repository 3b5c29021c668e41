millstack_tests(remote SOURCES addresses_test.cpp bot_test.cpp fair_clocks_test.cpp friend_test.cpp invitation_test.cpp
                               link_test.cpp relay.cpp tls_test.cpp
                       USES millstack_remote_inside)
