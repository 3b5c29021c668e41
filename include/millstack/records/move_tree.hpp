#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "millstack/rules/move.hpp"
#include "millstack/support/error.hpp"

namespace millstack::records {

/// What someone has written about a move, or about the start.
struct Notes {
    std::string comment;  ///< As tidy_comment() leaves it.
    std::string mark;     ///< Such as "!?".
    std::string glyphs;   ///< Numeric annotation glyphs that have no mark, each after a space: " $18".

    /// The comment as people read it, without the commands for programs in it, such as [%clk 0:04:58].
    std::string text() const;

    /// Replaces that text, and keeps the commands.
    void set_text(std::string_view text);

    /// What follows the name in the first command with this name.
    std::optional<std::string> command(std::string_view name) const;

    /// Of two marks the first is kept.
    void add(const Notes& more);

    bool operator==(const Notes&) const = default;
};

/// One line of printable text with single spaces, and with round brackets for the braces that would end it.
std::string tidy_comment(std::string_view text);

/// A main line with its variations and comments. It knows no rules: whoever adds a move has checked it.
class MoveTree {
public:
    /// A move, or the start. It stays valid until it is erased.
    enum class Node : std::uint32_t { Root };

    /// A move in the order of a written record, where a variation follows the move that it replaces.
    struct Step {
        Node node;
        bool opens_variation = false;
    };

    const Move& move(Node node) const { return at(node).move; }
    Node parent(Node node) const { return at(node).parent; }

    /// The number of moves from the start, this one included.
    int ply(Node node) const { return at(node).ply; }

    /// How many variations it lies within. 0 on the main line.
    int nesting(Node node) const { return at(node).nesting; }

    /// The end of the main line. Whatever follows it is a variation.
    Node last() const { return last_; }

    /// The moves of all lines together.
    int size() const { return size_; }

    /// Whether there is anything besides the main line.
    bool is_annotated() const { return size_ > ply(last_) || !notes_.empty(); }

    /// The move that goes on with this node's line, and all that may follow it, with that one first.
    std::optional<Node> next(Node node) const;
    std::vector<Node> children(Node node) const;
    std::optional<Node> find(Node parent, const Move& move) const;

    /// From the first move to this one.
    std::vector<Node> path_to(Node node) const;
    std::vector<Step> in_reading_order() const;

    /// This move and all that follow it.
    int count_from(Node node) const;

    /// The move's node, which is made if need be and never lengthens the main line.
    /// Throws Error past the limits on variations.
    Node add(Node parent, const Move& move);

    /// Fails with the error that add() would throw.
    Expected<> can_add(Node parent, const Move& move) const;

    /// Throws Error if changing the main line has taken the tree past a limit.
    void check_limits() const;

    /// Lengthens the main line. Throws Error past the limit on a game's length.
    Node extend(const Move& move);

    /// Makes these moves the whole main line. The old one stays as a variation.
    void set_main_line(std::span<const Move> moves);

    /// Removes a move and all that follow it. If it was on the main line, that now ends before it.
    void erase(Node node);

    /// Swaps the variation that this move is in with the line that it branches from. That is not the main
    /// line.
    void promote_within(Node node);

    const Notes& notes(Node node) const;
    void set_notes(Node node, Notes notes);
    void add_notes(Node node, const Notes& more);

private:
    /// No move is the root, so among children and siblings that stands for none.
    struct Links {
        Move move;
        Node parent{};
        Node first_child{};
        Node next_sibling{};
        int ply = 0;
        int nesting = 0;
    };

    const Links& at(Node node) const { return nodes_[static_cast<std::size_t>(node)]; }
    Links& at(Node node) { return nodes_[static_cast<std::size_t>(node)]; }

    int nesting_after(Node parent) const;
    Node append(Node parent, const Move& move, int nesting);
    void lengthen(const Move& move);
    Node& link_to(Node node);
    void put_first(Node node);
    std::vector<Node> subtree(Node node) const;
    void count_nesting();
    void read_line(Node first, std::vector<Step>& steps) const;

    std::vector<Links> nodes_{Links{}};
    std::map<Node, Notes> notes_;
    Node last_ = Node::Root;
    int size_ = 0;
};

}  // namespace millstack::records
