find_package(Iconv REQUIRED)

millstack_layer(records
  SOURCES annotations.cpp archive.cpp autosave.cpp catalogue.cpp collection.cpp encoding.cpp fen.cpp files.cpp
          folders.cpp foreign.cpp format.cpp game_files.cpp locks.cpp move_list.cpp move_reader.cpp move_tree.cpp
          movetext.cpp numbering.cpp preamble.cpp pgn_clock.cpp preferences.cpp reader.cpp row_layout.cpp save_file.cpp
          scanner.cpp study_backup.cpp tags.cpp time_control.cpp verdict.cpp writer.cpp
  USES millstack_rules)
target_link_libraries(millstack_records PRIVATE Iconv::Iconv)
