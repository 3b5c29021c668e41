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

/// The annotations of a move, or of the starting position.
struct Notes {
    std::string comment;  ///< As tidy_comment() leaves it.
    std::string mark;     ///< Such as "!?".
    std::string glyphs;   ///< Numeric annotation glyphs (NAGs) other than marks: " $18 $40".

    /// The comment without its embedded commands, such as [%clk 0:04:58].
    std::string text() const;

    /// Replaces the comment's text, and keeps its commands.
    void set_text(std::string_view text);

    /// The argument of the first embedded command with this name.
    std::optional<std::string> command(std::string_view name) const;

    /// Appends `more`. If both have a mark, this one's is kept.
    void add(const Notes& more);

    bool operator==(const Notes&) const = default;
};

/// Makes text fit for a PGN comment: one printable line with single spaces, and round brackets for braces.
std::string tidy_comment(std::string_view text);

/// A main line with its variations and comments. It doesn't know the rules, so callers check that moves are
/// legal.
class MoveTree {
public:
    /// A handle to a move, or to the starting position. It stays valid until it is erased.
    enum class Node : std::uint32_t { Root };

    /// An entry of in_reading_order(). As in PGN, a variation comes right after the move that it replaces.
    struct Entry {
        Node node;
        bool opens_variation = false;
    };

    const Move& move(Node node) const { return at(node).move; }
    Node parent(Node node) const { return at(node).parent; }

    /// The number of moves from the start, this one included.
    int ply(Node node) const { return at(node).ply; }

    /// The depth of the node's variation. It is 0 on the main line.
    int nesting(Node node) const { return at(node).nesting; }

    /// The end of the main line. Whatever follows it is a variation.
    Node last() const { return last_; }

    /// The number of moves in all lines together.
    int size() const { return size_; }

    /// Whether there is anything besides the main line.
    bool is_annotated() const { return size_ > ply(last_) || !notes_.empty(); }

    /// next() is the first child, which continues the node's line. children() lists it first.
    std::optional<Node> next(Node node) const;
    std::vector<Node> children(Node node) const;
    std::optional<Node> find(Node parent, const Move& move) const;

    /// The nodes from the first move to `node`.
    std::vector<Node> path_to(Node node) const;
    std::vector<Entry> in_reading_order() const;

    /// The number of moves in the node's subtree, itself included.
    int count_from(Node node) const;

    /// Finds or creates the move's node. It never extends the main line. Throws Error past the limits on
    /// variations.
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

    /// Swaps the node's variation with the line that it branches from, which must not be the main line.
    void promote_within(Node node);

    const Notes& notes(Node node) const;
    void set_notes(Node node, Notes notes);
    void add_notes(Node node, const Notes& more);

private:
    /// In first_child and next_sibling, Node::Root means none.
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
    void read_line(Node first, std::vector<Entry>& entries) const;

    std::vector<Links> nodes_{Links{}};
    std::map<Node, Notes> notes_;
    Node last_ = Node::Root;
    int size_ = 0;
};

}  // namespace millstack::records
