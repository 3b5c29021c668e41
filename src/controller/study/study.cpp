#include "millstack/controller/study/study.hpp"

#include <utility>

namespace millstack::controller {

Referee free_board(records::Record record) {
    return {Match(std::move(record)), seats_for({}, {})};
}

Study::Study(records::Record record)
    : tree_(record.tree()),
      game_(std::move(record)),
      record_end_{tree_.last(), game_.declared, game_.capture_due} {
    game_.annotations = {};
}

void Study::go_to(Node node) {
    node_ = node;
    if (!temporary_ || descends_from(node_, temporary_->first)) return;
    const bool on_the_way =
        descends_from(node_, temporary_->origin) && descends_from(temporary_->first, node_);
    if (!on_the_way) settle_temporary_line();
}

Study::Node Study::branching_point() const {
    Node node = node_;
    while (tree_.nesting(node) > 0) node = tree_.parent(node);
    return node;
}

Study::Node Study::main_move(int ply) const {
    Node node = tree_.last();
    while (node != Node::Root && tree_.ply(node) > ply) node = tree_.parent(node);
    return node;
}

History Study::history_to(Node node) const {
    History history = game_.history.prefix(0);
    for (const Node step : tree_.path_to(node)) history.push(tree_.move(step));
    return history;
}

records::Record Study::game_so_far() const {
    return {.history = history_to(node_),
            .players = game_.players,
            .capture_due = node_ == tree_.last() ? game_.capture_due : std::nullopt};
}

std::optional<Outcome> Study::declared_here() const {
    return node_ == tree_.last() ? game_.declared : std::nullopt;
}

records::Record Study::record() const {
    records::Record whole = game_;
    whole.annotations = tree_;
    if (temporary_) whole.annotations.erase(temporary_->first);
    return whole;
}

void Study::play(const Move& move) {
    const bool lengthens = node_ == tree_.last() && !game_.declared;
    if (const auto known = tree_.find(node_, move); known && !lengthens) return go_to(*known);
    settle_temporary_line();
    node_ = lengthens ? tree_.extend(move) : tree_.add(node_, move);
    if (lengthens) game_.history.push(move);
    edited();
}

void Study::merge(const records::MoveTree& other) {
    if (!other.is_annotated()) return;
    settle_temporary_line();
    edited();  // Called first, because a limit may stop the merge halfway.
    std::map<Node, Node> own{{Node::Root, Node::Root}};
    tree_.add_notes(Node::Root, other.notes(Node::Root));
    for (const records::MoveTree::Entry& step : other.in_reading_order()) {
        own[step.node] = tree_.add(own.at(other.parent(step.node)), other.move(step.node));
        tree_.add_notes(own[step.node], other.notes(step.node));
    }
}

Study::Node Study::add_temporary_line(std::span<const Move> moves) {
    if (temporary_ && !descends_from(node_, temporary_->first)) settle_temporary_line();
    ++revision_;
    Node node = node_;
    for (const Move& move : moves) {
        const bool is_new = !tree_.find(node, move);
        node = tree_.add(node, move);
        if (is_new && !temporary_) temporary_ = {node, node_};
    }
    return node;
}

bool Study::descends_from(Node node, Node ancestor) const {
    while (tree_.ply(node) > tree_.ply(ancestor)) node = tree_.parent(node);
    return node == ancestor;
}

/// The temporary moves become permanent if the current node is among them.
void Study::settle_temporary_line() {
    if (temporary_ && !descends_from(node_, temporary_->first)) {
        tree_.erase(temporary_->first);
        ++revision_;
    }
    temporary_.reset();
}

void Study::promote() {
    if (!in_variation()) return;
    settle_temporary_line();
    records::MoveTree promoted = tree_;
    if (tree_.nesting(node_) > 1) {
        promoted.promote_within(node_);
    } else {
        // The game follows the main line to its end, or to the node at which its result was declared.
        Node end = node_;
        while (tree_.next(end) && !(end == record_end_.node && record_end_.declared)) end = *tree_.next(end);
        promoted.set_main_line(history_to(end).moves());
    }
    promoted.check_limits();
    tree_ = std::move(promoted);
    game_.history = history_to(tree_.last());
    edited();
}

void Study::erase() {
    if (node_ == Node::Root) return;
    settle_temporary_line();
    tree_.erase(std::exchange(node_, tree_.parent(node_)));
    game_.history = history_to(tree_.last());
    edited();
}

void Study::set_comment(std::string_view text) {
    records::Notes notes = tree_.notes(node_);
    if (records::tidy_comment(text) == notes.text()) return;
    notes.set_text(text);
    settle_temporary_line();
    tree_.set_notes(node_, std::move(notes));
    edited();
}

void Study::edited() {
    ++revision_;
    changed_ = true;
    const bool ends_as_it_did = tree_.last() == record_end_.node;
    game_.declared = ends_as_it_did ? record_end_.declared : std::nullopt;
    game_.capture_due = ends_as_it_did ? record_end_.capture_due : std::nullopt;
}

}  // namespace millstack::controller
