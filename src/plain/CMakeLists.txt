millstack_layer(plain
  SOURCES kaos_format.cpp morris_format.cpp play.cpp transcript.cpp word_reader.cpp
  USES millstack_controller)
