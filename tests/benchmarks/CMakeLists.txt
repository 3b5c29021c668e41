add_subdirectory(engine)
add_subdirectory(records)
add_subdirectory(terminal)
