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

    /// Whether these moves, of which there must be at least one, are legal one after another. If a capture is
    /// due, the first move must be the one that earned it. The last move may lack its capture.
    bool allows(std::span<const Move> moves) const;

    /// Puts a lifted piece back. False if none is lifted.
    bool put_down();

    /// Ends the game by a result that no move caused, such as a resignation.
    /// A capture that is due stays due, in case this is undone.
    void declare(const Outcome& outcome);

    /// Notes why a side forfeits, also as a comment in the record. Call declare() next.
    void note_forfeit(Side side, const std::string& fault);

    /// The reason for a forfeit, until the result is undone. Usually empty.
    const std::string& forfeit() const { return forfeit_; }

    /// Notes help for a person who plays the computer. Only the first help is kept. Returns whether this is
    /// it.
    bool note_assistance(records::Assistance assistance);

    /// Notes that the moves so far were loaded, so that no result counts as the person's own.
    void note_given_moves();

    /// Keeps the clocks' readings in the record.
    void set_time_left(const records::TimeLeft& left) { record_.time_left = left; }

    /// Takes back a declared result, and no move with it. Otherwise goes back to a person's last turn, or one
    /// move if no person plays. False if there is nothing to undo.
    bool undo();

    /// Replaces the moves and the declared result. Afterwards no turn is begun, and there is nothing to redo.
    void reset_to(History history, std::optional<Outcome> declared);

    /// The reverse of undo(). If a capture was due before the undo, it is due again.
    bool redo();

    /// The move that redo() would play first.
    std::optional<Move> next_undone() const;

    /// A new game with the sides swapped, from the same start and with fresh clocks.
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
records::Record branch_for_person(const records::Record& record, int length);

/// A new game from the end of a record. If the levels are the same as branch_for_person() would give, it
/// keeps the moves so far. Otherwise it starts from the last position.
records::Record continued_by(const PerSide<Player>& players, const records::Record& record);

/// A game from `start` with the default draw rules.
records::Record new_game(const Position& start, const PerSide<Player>& players = {});

}  // namespace millstack::controller
