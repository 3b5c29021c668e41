millstack_layer(plain QUICK_BUILD
  SOURCES answer_reader.cpp commands.cpp conversation.cpp described_transcript.cpp dialogue.cpp
          handout_transcript.cpp kaos_describer.cpp kaos_format.cpp morris_describer.cpp morris_format.cpp
          play.cpp speech.cpp transcript.cpp word_reader.cpp
  USES millstack_net)
