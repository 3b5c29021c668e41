find_package(ICU REQUIRED COMPONENTS uc)

millstack_layer(records QUICK_BUILD
  SOURCES move_tree.cpp time_control.cpp
          pgn/annotations.cpp pgn/collection.cpp pgn/header.cpp pgn/main_line.cpp pgn/move_reader.cpp
          pgn/numbering.cpp pgn/reader.cpp pgn/scanner.cpp pgn/tags.cpp pgn/writer.cpp
          import/clock.cpp import/dialect.cpp import/encoding.cpp import/fen.cpp import/rule_tags.cpp
          storage/archive.cpp storage/autosave.cpp storage/catalogue.cpp storage/files.cpp storage/game_files.cpp
          storage/preferences.cpp storage/save_file.cpp storage/study_backup.cpp
  USES millstack_rules)
target_link_libraries(millstack_records PRIVATE ICU::uc)
