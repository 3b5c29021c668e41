millstack_layer(rules
  SOURCES game.cpp history.cpp notation.cpp outcome.cpp player.cpp position.cpp board_state.cpp turn.cpp
          kaos/position.cpp kaos/text.cpp morris/position.cpp morris/text.cpp
  USES millstack_support)
