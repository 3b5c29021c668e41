set(CURSES_NEED_NCURSES ON)
if(NOT APPLE)  # There, the plain library is the wide one.
  set(CURSES_NEED_WIDE ON)
endif()
find_package(Curses REQUIRED)

millstack_layer(tui
  SOURCES app.cpp notices.cpp run.cpp settings.cpp
          screen/art.cpp screen/canvas.cpp screen/chrome.cpp screen/key_table.cpp screen/pieces.cpp
          screen/theme.cpp
          terminal/escapes.cpp terminal/signals.cpp terminal/terminal.cpp
          board/animation.cpp board/board_view.cpp board/clock_view.cpp board/confetti.cpp board/cursor.cpp
          board/kaos_board.cpp board/kaos_narrator.cpp board/morris_board.cpp board/morris_narrator.cpp
          board/move_list.cpp board/playback.cpp board/review_graph.cpp
          scenes/board_scene.cpp scenes/endings.cpp scenes/file_dialogs.cpp scenes/game_lists.cpp
          scenes/game_scene.cpp scenes/help_scene.cpp scenes/lesson_scene.cpp scenes/list_scene.cpp
          scenes/match_scene.cpp scenes/match_scene_keys.cpp scenes/menu.cpp scenes/name_dialog.cpp
          scenes/option_lists.cpp scenes/popup.cpp scenes/puzzle_scene.cpp scenes/replay_scene.cpp
          scenes/text_dialog.cpp scenes/title_scene.cpp
  USES millstack_controller)
target_link_libraries(millstack_tui PRIVATE ${CURSES_LIBRARIES})
target_include_directories(millstack_tui PRIVATE ${CURSES_INCLUDE_DIRS})
# Curses makes macros of everyday words.
set_source_files_properties(terminal/terminal.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
