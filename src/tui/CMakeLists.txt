set(CURSES_NEED_NCURSES ON)
if(NOT APPLE)  # There, the plain library is the wide one.
  set(CURSES_NEED_WIDE ON)
endif()
find_package(Curses REQUIRED)
# The C library's base64 is in its resolver. The static one adds nothing to the time that starting takes.
find_library(RESOLV_LIBRARY NAMES libresolv.a resolv REQUIRED)

millstack_layer(tui QUICK_BUILD
  SOURCES app.cpp run.cpp settings.cpp
          terminal/background_query.cpp terminal/clipboard.cpp terminal/environment.cpp terminal/escapes.cpp
          terminal/keyboard.cpp terminal/terminal.cpp terminal/terminfo.cpp terminal/tty.cpp
          draw/art.cpp draw/canvas.cpp draw/pieces.cpp draw/shapes.cpp draw/side_names.cpp draw/text_width.cpp
          draw/theme.cpp
          widgets/chrome.cpp widgets/key_table.cpp widgets/menu.cpp widgets/messages.cpp
          board/animation.cpp board/board_widget.cpp board/chain_panel.cpp board/confetti.cpp board/cursor.cpp
          board/match_presenter.cpp board/move_input.cpp board/move_list.cpp board/playback.cpp
          board/playback_view.cpp board/player_cards.cpp board/premove.cpp board/timeline.cpp board/typed_move.cpp
          board/view_model.cpp
          board/kaos/hand.cpp board/kaos/layout.cpp board/kaos/narrator.cpp board/kaos/view.cpp
          board/morris/layout.cpp board/morris/marks.cpp board/morris/narrator.cpp board/morris/view.cpp
          scenes/board_overlays.cpp scenes/open_and_save.cpp scenes/text_dialog.cpp scenes/text_pages.cpp
          scenes/learn/exercise_board.cpp scenes/learn/lesson_scene.cpp scenes/learn/puzzle_scene.cpp
          scenes/learn/retry_scene.cpp
          scenes/menus/collection_scene.cpp scenes/menus/list_page.cpp scenes/menus/lists.cpp
          scenes/menus/options.cpp scenes/menus/past_games_scene.cpp scenes/menus/progress_scene.cpp
          scenes/menus/puzzle_lists.cpp scenes/menus/solving_scene.cpp scenes/menus/title_scene.cpp
          scenes/play/friends.cpp scenes/play/game_scene.cpp scenes/play/setup.cpp
          scenes/study/editor_scene.cpp scenes/study/engine_panel.cpp scenes/study/export_dialog.cpp
          scenes/study/review_charts.cpp scenes/study/review_panel.cpp scenes/study/study_scene.cpp
          scenes/study/study_storage.cpp
  USES millstack_net millstack_diagrams)
target_link_libraries(millstack_tui PRIVATE ${CURSES_LIBRARIES} ${RESOLV_LIBRARY})
target_include_directories(millstack_tui PRIVATE ${CURSES_INCLUDE_DIRS})
# Curses and the resolver make macros of everyday words.
set_source_files_properties(terminal/clipboard.cpp terminal/keyboard.cpp terminal/terminal.cpp terminal/terminfo.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
