millstack_layer(plain
  SOURCES conversation.cpp dialogue.cpp kaos_format.cpp morris_format.cpp play.cpp transcript.cpp word_reader.cpp
  USES millstack_controller)
