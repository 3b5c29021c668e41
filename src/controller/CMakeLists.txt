millstack_layer(controller
  SOURCES commentary.cpp lesson.cpp match.cpp saver.cpp thinking.cpp
  USES millstack_engine millstack_records Threads::Threads)
