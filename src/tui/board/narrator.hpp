#pragma once

#include <string>

#include "tui/board/picture.hpp"
#include "tui/screen/message.hpp"

namespace millstack::tui {

/// The words under a board.
struct Caption {
    Message status;  ///< What is going on, or what to do now.
    Message note;    ///< Why.
};

/// One game's words on the screen, so that the scenes and the move list need none of their own.
class Narrator {
public:
    virtual ~Narrator() = default;

    /// Whether a move can be a cascade, which has keys of its own.
    virtual bool has_cascades() const = 0;

    /// What Enter does at this step, for the bottom bar.
    virtual std::string_view verb(Step step) const = 0;

    /// What help says of Enter, and of w.
    virtual std::string_view enter_help() const = 0;
    virtual std::string_view replay_help() const = 0;

    /// What the person is to do, as a sentence. The picture has a mover.
    virtual std::string instruction(const Picture& picture) const = 0;

    /// What choosing the spot under the cursor would do, or nothing. The picture has an outlook.
    virtual Message preview(const Picture& picture) const = 0;

    /// For a moment of a move. The status is empty if there is nothing special to say.
    virtual Caption caption(const Animation& animation, const Moment& moment) const = 0;

    /// A word or two on what a move did, for the list of moves; or nothing.
    virtual std::string summary(const Events& events) const = 0;
};

const Narrator& narrator_for(const kaos::Position& game);
const Narrator& narrator_for(const morris::Position& game);

inline const Narrator& narrator_for(const Position& position) {
    return *position.visit([](const auto& game) { return &narrator_for(game); });
}

}  // namespace millstack::tui
