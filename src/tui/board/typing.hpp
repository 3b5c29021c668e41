#pragma once

#include <optional>
#include <string>
#include <variant>

#include "millstack/controller/referee/clock.hpp"
#include "millstack/controller/referee/match.hpp"
#include "tui/screen/key_table.hpp"

namespace millstack::tui {

/// A move as it is typed: "5", "d2-b2", "a7 x b4". Each name counts as soon as it is whole. Space
/// and Enter have meanings of their own, so they belong to the move only while one is being typed.
class Typing {
public:
    explicit Typing(const Game& game) : game_(&game) {}

    /// The letters and digits of the spots' names.
    KeySet name_keys() const;

    /// What else goes on with the move, or ends it, at this moment.
    KeySet joining_keys(Step step, controller::Time now) const;

    /// Whether a name was typed so recently that the next key may belong to the same move.
    bool has_just_named(controller::Time now) const;

    bool begins_name(char character) const;

    /// True if this ends a name, which read() must then be asked for.
    bool add(char character);

    /// The spot that was named, or why it can't come next. Without a dash or cross, any spot can.
    Expected<Spot> read(const controller::Match& match) const;

    /// After a name has been dealt with, and `turn` is as that has left it.
    void settle(const Turn& turn, bool accepted, controller::Time now);

    /// Takes the last character back, unless it belongs to a name that has counted already.
    void erase() { unread_.pop_back(); }
    void clear() { *this = Typing(*game_); }

    /// Whether there is something typed that has not counted yet.
    bool is_pending() const;

    /// Whether what is pending hangs by a dash or cross on a name that was refused.
    bool follows_refusal() const { return refused_ && has_joint(); }

    /// The move so far.
    std::string text() const { return accepted_ + unread_; }

private:
    bool has_joint() const { return unread_.find_first_of("-x") != std::string::npos; }

    const Game* game_;
    std::string accepted_;  ///< Up to the last name, while the move goes on.
    std::string unread_;
    std::optional<controller::Time> named_at_;
    bool refused_ = false;
};

}  // namespace millstack::tui
