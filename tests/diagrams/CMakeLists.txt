millstack_tests(diagrams SOURCES diagram_test.cpp USES millstack_diagrams)
