millstack_layer(plain
  SOURCES answer_reader.cpp commands.cpp conversation.cpp dialogue.cpp kaos_format.cpp
          morris_format.cpp play.cpp transcript.cpp word_reader.cpp
  USES millstack_net)
target_compile_options(millstack_plain PRIVATE ${MILLSTACK_QUICK_BUILD})
