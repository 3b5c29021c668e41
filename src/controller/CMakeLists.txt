millstack_layer(controller
  SOURCES commentary.cpp lesson.cpp match.cpp puzzle_attempt.cpp saver.cpp thinking.cpp
  USES millstack_engine millstack_records Threads::Threads)
