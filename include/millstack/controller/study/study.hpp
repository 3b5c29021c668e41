#pragma once

#include <optional>
#include <string_view>

#include "millstack/controller/referee/referee.hpp"

namespace millstack::controller {

/// A board on which the person at the keyboard moves both sides, whoever the record says played them.
Referee free_board(records::Record record);

/// A game with its variations and comments, and the current node: the position that is being looked at.
class Study {
public:
    using Node = records::MoveTree::Node;

    /// It begins at the start.
    explicit Study(records::Record record);

    const records::MoveTree& tree() const { return tree_; }
    Node node() const { return node_; }
    void go_to(Node node);

    bool in_variation() const { return tree_.nesting(node_) > 0; }

    /// The last move on the way here that is on the main line.
    Node branching_point() const;

    /// The main line's move with this number, counted from 1. 0 is the start.
    Node main_move(int ply) const;

    /// The main line as a game, without annotations.
    const records::Record& game() const { return game_; }

    /// The game up to here, for a board on which either side can move. It has no clock and no declared
    /// result.
    records::Record game_so_far() const;

    /// A declared result, such as a resignation, if the game ended that way at the current node.
    std::optional<Outcome> declared_here() const;

    /// The game with its variations and comments, to be saved.
    records::Record record() const;

    /// Goes on by a legal move. A new one lengthens an unfinished main line, or else is a variation.
    /// Throws Error past a limit.
    void play(const Move& move);

    /// Adds the variations and comments of another tree from the same start. Throws Error past a limit.
    void merge(const records::MoveTree& other);

    /// Adds legal moves from here, to be watched, and returns the node of the last. The new moves are
    /// temporary: they are not saved, and are removed when the player leaves them without editing them.
    Node add_temporary_line(std::span<const Move> moves);

    /// Swaps the variation that holds the current node with the line that it branches from. Throws Error past
    /// a limit.
    void promote();

    /// Deletes the move just played and all that follow it.
    void erase();

    void set_comment(std::string_view text);

    /// Counts the changes to the tree, for whatever is derived from it.
    int revision() const { return revision_; }

    /// Whether the player has changed anything since it was opened or saved.
    bool is_changed() const { return changed_; }
    void mark_saved() { changed_ = false; }

private:
    /// How the record ended. It applies for as long as the main line ends at `node`.
    struct RecordEnd {
        Node node;
        std::optional<Outcome> declared;
        std::optional<Move> capture_due;
    };

    /// The temporary moves: the first new one, and the node at which their line began.
    struct TemporaryLine {
        Node first;
        Node origin;
    };

    bool descends_from(Node node, Node ancestor) const;
    void settle_temporary_line();
    History history_to(Node node) const;
    void edited();

    records::MoveTree tree_;
    records::Record game_;
    RecordEnd record_end_;
    std::optional<TemporaryLine> temporary_;
    Node node_ = Node::Root;
    int revision_ = 0;
    bool changed_ = false;
};

}  // namespace millstack::controller
