millstack_tests(net SOURCES addresses_test.cpp fair_clocks_test.cpp friend_test.cpp invitation_test.cpp
                               transport_test.cpp relay.cpp tls_test.cpp
                       USES millstack_net_inside millstack_bots_inside)
