#pragma once

#include <optional>
#include <string>

#include "millstack/controller/referee/clock.hpp"
#include "millstack/rules/history.hpp"
#include "millstack/rules/turn.hpp"
#include "tui/widgets/key_table.hpp"

namespace millstack::tui {

/// The state of a move that is being typed, such as "5", "d2-b2" or "a7 x b4". Each spot is chosen as soon as
/// its name is complete. Space and Enter have other uses, so they count as separators only during a move.
class TypedMove {
public:
    explicit TypedMove(const Game& game) : game_(&game) {}

    /// The letters and digits of the spots' names.
    KeySet name_keys() const;

    /// The separators, dash and cross that continue or end the move at this moment.
    KeySet joining_keys(Step step, controller::Time now) const;

    /// Whether a name was typed so recently that the next key may belong to the same move.
    bool has_just_named(controller::Time now) const;

    bool begins_name(char character) const;

    /// Returns true if the character completes a name. The caller must then call read() and settle().
    bool add(char character);

    /// Returns the named spot. After a dash or a cross, it also checks that such a step is legal.
    Expected<Spot> read(const History& history, Turn turn) const;

    /// Records whether the name was accepted. `turn` is the turn after that.
    void settle(const Turn& turn, bool accepted, controller::Time now);

    /// Removes the last pending character.
    void erase() { unread_.pop_back(); }
    void clear() { *this = TypedMove(*game_); }

    /// Whether characters have been typed that are not yet a complete name.
    bool is_pending() const;

    /// Whether the pending text continues, with a dash or a cross, a name that was refused.
    bool follows_refusal() const { return refused_ && has_dash_or_cross(); }

    /// The move so far.
    std::string text() const { return accepted_ + unread_; }

private:
    bool has_dash_or_cross() const { return unread_.find_first_of("-x") != std::string::npos; }

    const Game* game_;
    std::string accepted_;  ///< The text up to the last accepted name of this move.
    std::string unread_;
    std::optional<controller::Time> named_at_;
    bool refused_ = false;
};

}  // namespace millstack::tui
