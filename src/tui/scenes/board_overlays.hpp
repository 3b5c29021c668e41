#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "tui/board/match_presenter.hpp"

namespace millstack::tui {

/// Opens what may cover a match: a popup, such as the Esc menu, or another scene, such as help.
class BoardOverlays {
public:
    using Choices = std::vector<Popup::Choice>;

    /// Help lists the keys of `owner`.
    BoardOverlays(Scene& owner, Context& context, const MatchPresenter& presenter, Playback& playback)
        : owner_(owner), context_(context), presenter_(presenter), playback_(playback) {}

    Popup& popup() { return popup_; }
    const Popup& popup() const { return popup_; }

    /// False while this popup or the app's question takes the keys.
    bool board_has_focus() const { return !popup_.is_open() && !context_.question.is_open(); }

    /// Pauses a cascade, so that it is still there when the scene closes.
    void open_scene(ScenePtr scene);

    /// All the keys while the popup is open.
    KeyTable popup_keys();

    /// Adds the last keys of every match: o, Esc, ? and q. The menu has `choices` between Resume and Leave.
    void add_keys(KeyTable& keys, std::function<Choices()> choices,
                  std::string_view menu_help = "cancel, or open the menu");

private:
    void open_menu(Choices choices);

    Scene& owner_;
    Context& context_;
    const MatchPresenter& presenter_;
    Playback& playback_;
    Popup popup_;
};

}  // namespace millstack::tui
