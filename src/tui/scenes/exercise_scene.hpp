#pragma once

#include "tui/scenes/match_scene.hpp"

namespace millstack::tui {

/// A board that asks for a right move: what lessons, puzzles and "Try again" have in common.
class ExerciseScene : public MatchScene {
protected:
    using MatchScene::MatchScene;

    virtual bool solved() const { return false; }
    virtual bool failed() const { return false; }

    /// A move that does what is asked.
    virtual Move right_move() = 0;

    virtual void restart() = 0;

    /// Leaves this exercise, solved or not, for whatever follows it. The label is for the menu: "Next
    /// puzzle".
    virtual void leave_for_next() = 0;
    virtual std::string next_label() const = 0;

    void add_keys(KeyTable& keys) override;

private:
    std::vector<Popup::Choice> menu_choices() final;
    void show_right_move();
};

}  // namespace millstack::tui
