millstack_layer(controller QUICK_BUILD
  SOURCES players/cross_table.cpp players/seat.cpp players/series.cpp players/showpiece.cpp
          players/stored_solution.cpp players/thinking.cpp referee/clock.cpp referee/save_targets.cpp
          referee/match.cpp referee/pacer.cpp referee/referee.cpp referee/saver.cpp study/analyst.cpp study/editor.cpp study/paste.cpp
          study/reviewer.cpp study/study.cpp study/verdicts.cpp text/commentary.cpp text/reasons.cpp text/kaos_reasons.cpp
          text/morris_reasons.cpp text/wording.cpp training/lesson.cpp training/lesson_attempt.cpp
          training/puzzle_attempt.cpp training/personal_puzzles.cpp training/results.cpp training/retry.cpp
  USES millstack_solver millstack_records)
