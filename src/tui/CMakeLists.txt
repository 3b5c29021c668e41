set(CURSES_NEED_NCURSES ON)
if(NOT APPLE)  # There, the plain library is the wide one.
  set(CURSES_NEED_WIDE ON)
endif()
find_package(Curses REQUIRED)

millstack_layer(tui
  SOURCES app.cpp notices.cpp run.cpp settings.cpp
          screen/art.cpp screen/canvas.cpp screen/chrome.cpp screen/key_table.cpp screen/look.cpp
          screen/message.cpp screen/pieces.cpp screen/route.cpp screen/shapes.cpp screen/theme.cpp
          terminal/escapes.cpp terminal/keyboard.cpp terminal/palette.cpp terminal/paste_reader.cpp
          terminal/signals.cpp terminal/terminal.cpp terminal/tty.cpp
          board/animation.cpp board/cards.cpp board/chain.cpp board/chain_list.cpp board/confetti.cpp
          board/cursor.cpp board/move_list.cpp board/picture.cpp board/playback.cpp board/review_graph.cpp
          board/typing.cpp
          board/kaos/board.cpp board/kaos/hand.cpp board/kaos/layout.cpp board/kaos/narrator.cpp
          board/kaos/squares.cpp
          board/morris/board.cpp board/morris/layout.cpp board/morris/marks.cpp board/morris/narrator.cpp
          scenes/board_layout.cpp scenes/board_scene.cpp scenes/endings.cpp scenes/file_dialogs.cpp
          scenes/folder_list.cpp scenes/pasting.cpp
          scenes/game_lists.cpp scenes/game_scene.cpp scenes/help_scene.cpp scenes/lesson_scene.cpp
          scenes/list_scene.cpp scenes/match_scene.cpp scenes/match_scene_keys.cpp scenes/menu.cpp
          scenes/name_dialog.cpp scenes/option_lists.cpp scenes/popup.cpp scenes/puzzle_scene.cpp
          scenes/replay_scene.cpp scenes/text_dialog.cpp scenes/title_scene.cpp
  USES millstack_controller)
target_link_libraries(millstack_tui PRIVATE ${CURSES_LIBRARIES})
target_include_directories(millstack_tui PRIVATE ${CURSES_INCLUDE_DIRS})
# Curses makes macros of everyday words.
set_source_files_properties(terminal/keyboard.cpp terminal/palette.cpp terminal/terminal.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
