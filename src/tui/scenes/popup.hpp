#pragma once

#include <functional>
#include <string>

#include "tui/scenes/menu.hpp"

namespace millstack::tui {

/// A small menu or a question, on a card over a scene that goes on beneath it.
class Popup {
public:
    struct Choice {
        std::string label;
        std::function<void()> act;
        char key = 0;  ///< Picks it at once, if there is one.
    };

    /// The first choice is the harmless one: Esc picks it.
    struct Content {
        std::string heading;
        std::string text;
        std::vector<Choice> choices;
        int selected = 0;
    };

    bool is_open() const { return open_; }
    void open(Content content);
    void close() { open_ = false; }

    /// Each choice closes the popup, and then acts.
    void add_keys(KeyTable& keys);

    /// In the middle of `area`. A click beside it counts as Esc.
    void paint(Canvas& canvas, Rect area) const;

private:
    std::function<void()> picking(const Choice& choice);

    Content content_;
    Menu menu_;
    bool open_ = false;
};

}  // namespace millstack::tui
