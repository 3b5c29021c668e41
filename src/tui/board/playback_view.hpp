#pragma once

#include "tui/board/board_widget.hpp"
#include "tui/board/playback.hpp"

namespace millstack::tui {

/// While the playback is active, replaces the board and the messages with what it shows.
void show_playback(BoardContent& content, const Playback& playback, const Narrator& narrator);

}  // namespace millstack::tui
