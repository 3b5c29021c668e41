millstack_layer(plain QUICK_BUILD
  SOURCES answer_reader.cpp commands.cpp conversation.cpp dialogue.cpp kaos_format.cpp
          morris_format.cpp play.cpp transcript.cpp word_reader.cpp
  USES millstack_net)
