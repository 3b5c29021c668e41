millstack_layer(check QUICK_BUILD
  SOURCES check.cpp examiner.cpp inspection.cpp launcher.cpp prose.cpp reference.cpp report.cpp run.cpp script.cpp
          shrink.cpp kaos/choices.cpp kaos/hand_label.cpp kaos/handout.cpp kaos/judge.cpp kaos/reader.cpp
          morris/handout.cpp morris/judge.cpp morris/reader.cpp morris/scripts.cpp
  USES millstack_plain)
