millstack_layer(rules
  SOURCES board_state.cpp history.cpp notation.cpp outcome.cpp player.cpp position.cpp turn.cpp kaos/position.cpp
          morris/indexing.cpp morris/position.cpp morris/rules.cpp
  USES millstack_support)
