#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "millstack/records/record.hpp"
#include "millstack/rules/turn.hpp"

namespace millstack::controller {

/// What a view must show after a choice or a move.
struct Change {
    BoardState before;
    Events events;
    std::string remark;  ///< What may surprise a newcomer about it; usually empty.
};

/// One game in play: who sits where, the moves so far, the half-made turn and what can be redone.
class Match {
public:
    /// A record without a seed gets a random one.
    explicit Match(records::Record record);

    const records::Record& record() const { return record_; }
    const History& history() const { return record_.history; }
    const Game& game() const { return history().game(); }
    const Position& position() const { return history().position(); }
    const Turn& turn() const { return turn_; }
    Side to_move() const { return position().to_move(); }
    std::optional<Outcome> outcome() const { return record_.outcome(); }

    /// The pieces as they lie, the half-made turn included.
    BoardState board_state() const;

    /// Which sides are played at this keyboard. Until this is called, they are those without a level.
    void set_people(const PerSide<bool>& people) { people_ = people; }
    bool is_person(Side side) const { return people_[side]; }
    bool has_person() const;
    bool computer_to_move() const;

    /// Takes the next step of the turn. Choosing another piece in place of a landing picks that one up.
    Expected<Change> choose(Spot spot);

    /// Plays a whole legal move, in place of any half-made one.
    Change play(const Move& move);

    /// Whether these moves can be played in turn, beginning with any that has closed a mill. There must be
    /// one at least, and the last may lack its capture.
    bool allows(std::span<const Move> moves) const;

    /// Puts a lifted piece back. False if none is lifted.
    bool put_down();

    /// Ends the game away from the board. A capture that is due stays due, in case this is undone.
    void declare(const Outcome& outcome);

    /// Notes what a side did wrong, also as a comment in the record. The next result declared is for that.
    void note_forfeit(Side side, const std::string& fault);

    /// That fault, while the result stands. Usually empty.
    const std::string& forfeit() const { return forfeit_; }

    /// Notes help for a person who plays the computer. False if that changes nothing: only the first counts.
    bool note_assistance(records::Assistance assistance);

    /// For a game whose moves so far come from elsewhere. No result in it is the person's own.
    void note_given_moves();

    /// Keeps the clocks' readings in the record. That alone doesn't count as a change.
    void set_time_left(const records::TimeLeft& left) { record_.time_left = left; }

    /// Takes back a declared result, and no move with it. Otherwise goes back to a person's last turn, or one
    /// move if no person plays. False if there is nothing to undo.
    bool undo();

    /// Puts other moves and another declared result in place of its own, with no turn begun and nothing to
    /// redo.
    void reset_to(History history, std::optional<Outcome> declared);

    /// The reverse of undo(), back into the middle of a capture if that is where it began.
    bool redo();

    /// The move that redo() would play first.
    std::optional<Move> next_undone() const;

    /// The same seats the other way round, from the same start and with fresh clocks.
    records::Record rematch() const;

private:
    void note_undo();
    bool person_moves_in(const Position& position) const;
    void forget_future_unless(const Move& move);
    void commit(const Move& move);
    void note_capture_due();

    records::Record record_;
    PerSide<bool> people_;
    Turn turn_;
    std::vector<Move> undone_;  ///< The next move is last. The furthest may lack its capture.
    std::optional<Outcome> undone_declaration_;
    std::string forfeit_;
    records::MoveTree annotations_before_forfeit_;
};

/// The level above the one that a person has beaten in this match, if there is one.
std::optional<Level> tougher_level(const Match& match);

/// The rematch, with the computer at another level.
records::Record rematch_at(Level level, const Match& match);

/// A new game that follows a record for `length` moves, with a person on the side that is then to move.
records::Record taken_over(const records::Record& record, int length);

/// A new game from the end of a record. It keeps the moves so far if its players are those of taken_over().
/// Otherwise it is a game from a set-up position.
records::Record continued_by(const PerSide<Player>& players, const records::Record& record);

/// A game from `start` with the default draw rules.
records::Record new_game(const Position& start, const PerSide<Player>& players = {});

}  // namespace millstack::controller
