#pragma once

#include <string>

#include "tui/board/board_view.hpp"

namespace millstack::tui {

/// Every way to point at a spot: the arrows, typing its name, and the mouse.
class Cursor {
public:
    enum class Result : std::uint8_t { Unused, Moved, Confirmed, Named, Misnamed };

    Cursor(const Game& game, const BoardView& board)
        : game_(game), board_(board), spot_(board.first_cursor()) {}

    /// Confirmed means the spot under the cursor; Named, one that was typed or clicked, where the cursor now
    /// is.
    Result handle(const Input& input);

    Spot spot() const { return spot_; }
    void move_to(Spot spot) { spot_ = spot; }

    /// A name that has been begun, or the wrong one after Misnamed.
    const std::string& typed() const { return typed_; }
    void forget_typed() { typed_.clear(); }

private:
    void move(Direction direction);
    Result type(char character, const std::string& before);
    bool begins_a_name(std::string_view text) const;

    const Game& game_;
    const BoardView& board_;
    Spot spot_;
    std::string typed_;
};

}  // namespace millstack::tui
