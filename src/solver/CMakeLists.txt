# Linked in where that is possible, because loading one more shared library delays the first frame.
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY NAMES libzstd.a zstd REQUIRED)

millstack_layer(solver
  SOURCES bits.cpp memory.cpp renaming.cpp workers.cpp kaos/shape.cpp kaos/solver.cpp kaos/tables.cpp
          morris/census.cpp morris/field.cpp morris/retrograde.cpp morris/sliding.cpp morris/solver.cpp
          morris/workbench.cpp store/reader.cpp store/writer.cpp
  USES millstack_engine ${ZSTD_LIBRARY})
target_include_directories(millstack_solver SYSTEM PUBLIC ${ZSTD_INCLUDE_DIR})
target_link_libraries(millstack_solver PRIVATE millstack_engine_inside)
