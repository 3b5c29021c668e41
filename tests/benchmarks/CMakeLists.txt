add_subdirectory(cursor)
add_subdirectory(engine)
add_subdirectory(records)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)  # They read /proc.
  add_subdirectory(terminal)
endif()
