millstack_layer(solver
  SOURCES bits.cpp resources.cpp kaos/height_map.cpp kaos/retrograde.cpp kaos/transition.cpp morris/move_generator.cpp
          morris/retrograde.cpp morris/solver.cpp store/reader.cpp store/writer.cpp
  USES millstack_engine)
