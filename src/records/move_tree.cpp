#include "millstack/records/move_tree.hpp"

#include <algorithm>
#include <utility>

#include "millstack/support/error.hpp"
#include "millstack/support/unicode.hpp"
#include "records/limits.hpp"

namespace millstack::records {
namespace {

struct CommentParts {
    std::string text;
    std::vector<std::string_view> commands;  ///< Each with its brackets.
};

CommentParts parts_of(std::string_view comment) {
    CommentParts parts;
    for (;;) {
        const std::size_t start = comment.find("[%");
        const std::size_t end = comment.find(']', start);
        if (end == std::string_view::npos) break;
        parts.text += fmt::format("{} ", comment.substr(0, start));
        parts.commands.push_back(comment.substr(start, end + 1 - start));
        comment.remove_prefix(end + 1);
    }
    parts.text += comment;
    return parts;
}

}  // namespace

std::string tidy_comment(std::string_view text) {
    std::string tidy;
    for (const std::string_view word : words_of(text))
        tidy += fmt::format("{}{}", tidy.empty() ? "" : " ", printable(word));
    // The scanner treats the full-width brace as a plain one, so it would end the comment too.
    for (std::size_t at = 0; (at = tidy.find("｝", at)) != std::string::npos;) tidy.replace(at, 3, "）");
    std::ranges::replace(tidy, '{', '(');
    std::ranges::replace(tidy, '}', ')');
    return tidy;
}

std::string Notes::text() const {
    CommentParts parts = parts_of(comment);
    return parts.commands.empty() ? std::move(parts.text) : tidy_comment(parts.text);
}

void Notes::set_text(std::string_view text) {
    std::string whole;
    for (const std::string_view command : parts_of(comment).commands) whole += fmt::format("{} ", command);
    comment = tidy_comment(fmt::format("{}{}", whole, text));
}

std::optional<std::string> Notes::command(std::string_view name) const {
    const std::string opening = fmt::format("[%{} ", name);
    for (const std::string_view found : parts_of(comment).commands) {
        if (found.starts_with(opening))
            return std::string(trim(found.substr(opening.size(), found.size() - opening.size() - 1)));
    }
    return std::nullopt;
}

void Notes::add(const Notes& more) {
    if (!comment.empty() && !more.comment.empty()) comment += ' ';
    comment += more.comment;
    if (mark.empty()) mark = more.mark;
    glyphs += more.glyphs;
}

std::optional<MoveTree::Node> MoveTree::next(Node node) const {
    const Node child = at(node).first_child;
    return child == Node::Root ? std::nullopt : std::optional(child);
}

std::vector<MoveTree::Node> MoveTree::children(Node node) const {
    std::vector<Node> found;
    for (Node child = at(node).first_child; child != Node::Root; child = at(child).next_sibling)
        found.push_back(child);
    return found;
}

std::optional<MoveTree::Node> MoveTree::find(Node parent, const Move& move) const {
    for (Node child = at(parent).first_child; child != Node::Root; child = at(child).next_sibling) {
        if (at(child).move == move) return child;
    }
    return std::nullopt;
}

std::vector<MoveTree::Node> MoveTree::path_to(Node node) const {
    std::vector<Node> path(ply(node));
    for (; node != Node::Root; node = parent(node)) path[ply(node) - 1] = node;
    return path;
}

std::vector<MoveTree::Entry> MoveTree::in_reading_order() const {
    std::vector<Entry> entries;
    entries.reserve(size_);
    read_line(Node::Root, entries);
    return entries;
}

/// Appends the moves that follow `first` in its line, with their variations.
void MoveTree::read_line(Node first, std::vector<Entry>& entries) const {
    for (std::optional<Node> node = first; node;) {
        std::optional<Node> onward;
        for (const Node child : children(*node)) {
            const bool branches = nesting(child) > nesting(*node);
            entries.push_back({child, branches});
            if (branches) {
                read_line(child, entries);
            } else {
                onward = child;
            }
        }
        node = onward;
    }
}

/// Parents come before their children.
std::vector<MoveTree::Node> MoveTree::subtree(Node node) const {
    std::vector<Node> found{node};
    for (std::size_t done = 0; done < found.size(); ++done) {
        for (Node child = at(found[done]).first_child; child != Node::Root; child = at(child).next_sibling)
            found.push_back(child);
    }
    return found;
}

int MoveTree::count_from(Node node) const {
    return static_cast<int>(subtree(node).size());
}

MoveTree::Node MoveTree::append(Node parent, const Move& move, int nesting) {
    const auto node = static_cast<Node>(nodes_.size());
    nodes_.push_back({.move = move, .parent = parent, .ply = ply(parent) + 1, .nesting = nesting});
    Node* link = &at(parent).first_child;
    while (*link != Node::Root) link = &at(*link).next_sibling;
    ++size_;
    return *link = node;
}

int MoveTree::nesting_after(Node parent) const {
    return nesting(parent) + (parent == last_ || next(parent) ? 1 : 0);
}

Expected<> MoveTree::can_add(Node parent, const Move& move) const {
    if (find(parent, move)) return {};
    if (nesting_after(parent) > max_variation_depth) return fail(nested_too_deep());
    if (size_ - ply(last_) >= max_variation_moves) return fail(too_many_variation_moves());
    return {};
}

MoveTree::Node MoveTree::add(Node parent, const Move& move) {
    if (const auto known = find(parent, move)) return *known;
    require_success(can_add(parent, move));
    return append(parent, move, nesting_after(parent));
}

void MoveTree::check_limits() const {
    if (ply(last_) > max_moves) throw Error(too_many_moves());
    if (size_ - ply(last_) > max_variation_moves) throw Error(too_many_variation_moves());
    for (const Node node : subtree(Node::Root)) {
        if (nesting(node) > max_variation_depth) throw Error(nested_too_deep());
    }
}

/// Appends a move to the main line. The caller must then update the other nodes with count_nesting().
void MoveTree::lengthen(const Move& move) {
    const auto known = find(last_, move);
    last_ = known ? *known : append(last_, move, 0);
    put_first(last_);
}

MoveTree::Node MoveTree::extend(const Move& move) {
    if (ply(last_) >= max_moves) throw Error(too_many_moves());
    const bool had_variations = next(last_).has_value();
    lengthen(move);
    if (had_variations) count_nesting();
    return last_;
}

void MoveTree::set_main_line(std::span<const Move> moves) {
    last_ = Node::Root;
    for (const Move& move : moves) lengthen(move);
    count_nesting();
}

MoveTree::Node& MoveTree::link_to(Node node) {
    Node* link = &at(parent(node)).first_child;
    while (*link != node) link = &at(*link).next_sibling;
    return *link;
}

void MoveTree::put_first(Node node) {
    link_to(node) = at(node).next_sibling;
    at(node).next_sibling = std::exchange(at(parent(node)).first_child, node);
}

void MoveTree::erase(Node node) {
    for (const Node gone : subtree(node)) {
        notes_.erase(gone);
        --size_;
    }
    if (nesting(node) == 0) last_ = parent(node);
    link_to(node) = at(node).next_sibling;
    count_nesting();
}

void MoveTree::promote_within(Node node) {
    while (nesting(parent(node)) == nesting(node)) node = parent(node);
    put_first(node);
    count_nesting();
}

void MoveTree::count_nesting() {
    for (const Node node : subtree(Node::Root)) {
        if (node == Node::Root) continue;
        const bool goes_on = parent(node) != last_ && next(parent(node)) == node;
        at(node).nesting = nesting(parent(node)) + (goes_on ? 0 : 1);
    }
}

const Notes& MoveTree::notes(Node node) const {
    static const Notes none;
    const auto found = notes_.find(node);
    return found == notes_.end() ? none : found->second;
}

void MoveTree::set_notes(Node node, Notes notes) {
    if (notes == Notes{}) {
        notes_.erase(node);
    } else {
        notes_[node] = std::move(notes);
    }
}

void MoveTree::add_notes(Node node, const Notes& more) {
    if (more != Notes{}) notes_[node].add(more);
}

}  // namespace millstack::records
