millstack_tests(records
  SOURCES annotations_test.cpp archive_test.cpp catalogue_test.cpp collection_test.cpp fen_test.cpp files_test.cpp
          foreign_test.cpp format_test.cpp moves_test.cpp numbering_test.cpp preferences_test.cpp rule_sets_test.cpp
          time_control_test.cpp
  USES millstack_records)
