millstack_layer(controller
  SOURCES analyst.cpp clock.cpp commentary.cpp editor.cpp kept_files.cpp lesson.cpp
          lesson_attempt.cpp match.cpp next_game.cpp paste.cpp puzzle_attempt.cpp referee.cpp pacer.cpp
          results.cpp retry.cpp saver.cpp seat.cpp series.cpp showpiece.cpp solutions.cpp study.cpp
          thinking.cpp verdicts.cpp wording.cpp hints/hint_text.cpp hints/kaos_reasons.cpp hints/morris_reasons.cpp
  USES millstack_engine millstack_records)
target_compile_options(millstack_controller PRIVATE ${MILLSTACK_QUICK_BUILD})
