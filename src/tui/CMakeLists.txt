set(CURSES_NEED_NCURSES ON)
if(NOT APPLE)  # There, the plain library is the wide one.
  set(CURSES_NEED_WIDE ON)
endif()
find_package(Curses REQUIRED)
# The C library's base64 is in its resolver. The static one adds nothing to the time that starting takes.
find_library(RESOLV_LIBRARY NAMES libresolv.a resolv REQUIRED)

millstack_layer(tui
  SOURCES app.cpp notices.cpp run.cpp settings.cpp
          screen/art.cpp screen/canvas.cpp screen/chrome.cpp screen/key_table.cpp screen/look.cpp
          screen/message.cpp screen/pieces.cpp screen/route.cpp screen/shapes.cpp screen/text_width.cpp
          screen/theme.cpp
          terminal/clipboard.cpp terminal/escapes.cpp terminal/keyboard.cpp terminal/palette.cpp
          terminal/paste_reader.cpp terminal/signals.cpp terminal/terminal.cpp terminal/tty.cpp
          board/animation.cpp board/cards.cpp board/chain.cpp board/chain_list.cpp board/confetti.cpp
          board/cursor.cpp board/engine_panel.cpp board/move_list.cpp board/picture.cpp
          board/review_graph.cpp board/tree_list.cpp board/typing.cpp
          board/kaos/board.cpp board/kaos/hand.cpp board/kaos/layout.cpp board/kaos/narrator.cpp
          board/kaos/squares.cpp
          board/morris/board.cpp board/morris/layout.cpp board/morris/marks.cpp board/morris/narrator.cpp
          scenes/board_layout.cpp scenes/board_scene.cpp scenes/collection_list.cpp scenes/endings.cpp
          scenes/exercise_scene.cpp
          scenes/file_dialogs.cpp scenes/folder_list.cpp scenes/game_lists.cpp scenes/game_scene.cpp
          scenes/game_scene_keys.cpp scenes/game_starts.cpp scenes/help_scene.cpp scenes/lesson_scene.cpp
          scenes/list_scene.cpp scenes/match_scene.cpp scenes/match_scene_keys.cpp scenes/menu.cpp
          scenes/name_dialog.cpp scenes/option_entries.cpp scenes/past_games.cpp scenes/pasting.cpp
          scenes/playback.cpp scenes/popup.cpp scenes/progress_scene.cpp scenes/puzzle_scene.cpp
          scenes/settings_list.cpp scenes/setup_lists.cpp scenes/solving_scene.cpp scenes/text_dialog.cpp
          scenes/title_scene.cpp
           scenes/friend/friend_list.cpp scenes/friend/join_dialog.cpp
          scenes/friend/lobby_scene.cpp
          scenes/study/comment_dialog.cpp scenes/study/copy_page.cpp scenes/study/editor_scene.cpp
          scenes/study/retry_scene.cpp scenes/study/study_keys.cpp scenes/study/study_review.cpp
          scenes/study/study_scene.cpp scenes/study/study_view.cpp
  USES millstack_net)
target_link_libraries(millstack_tui PRIVATE ${CURSES_LIBRARIES} ${RESOLV_LIBRARY})
target_include_directories(millstack_tui PRIVATE ${CURSES_INCLUDE_DIRS})
# Curses and the resolver make macros of everyday words.
set_source_files_properties(terminal/clipboard.cpp terminal/keyboard.cpp terminal/palette.cpp terminal/terminal.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
