#include "millstack/engine/knowledge.hpp"

#include <algorithm>
#include <tuple>

#include "engine/search/value.hpp"
#include "millstack/support/text.hpp"

namespace millstack::engine {
namespace {

using Opinion = Knowledge::Opinion;

/// Later moves of a line say little about its first.
constexpr std::size_t longest_line = 24;

constexpr std::uint64_t greatest_effort = std::uint64_t{1} << 60;

std::string start_text(const History& history) {
    const Position& start = history.start();
    return fmt::format("{} {} {} {} {}", start.game().id, start.variant(), start.text(), history.draws(),
                       history.quiet_turns_at_start());
}

/// Orders scores from worst to best. The estimate ranks moves that a tablebase gives the same result.
std::pair<Value, int> rank_of(const Score& score) {
    return {value_of(score), score.estimate};
}

/// How sure a score is. A tablebase ignores the draw rules and has no lengths, so a search's proof beats it.
enum class Certainty : std::uint8_t { Estimated, LookedUp, Bounded, Exact };

Certainty certainty_of(const Score& score) {
    if (score.kind == Score::Kind::Estimate) return Certainty::Estimated;
    if (score.looked_up) return Certainty::LookedUp;
    return score.exact_length || score.kind == Score::Kind::Draw ? Certainty::Exact : Certainty::Bounded;
}

bool is_surer(const Opinion& one, const std::optional<Opinion>& other) {
    if (!other) return true;
    const Certainty certainty = certainty_of(one.score);
    if (certainty != certainty_of(other->score)) return certainty > certainty_of(other->score);
    return certainty == Certainty::Bounded ? one.score.plies < other->score.plies
                                           : one.effort > other->effort;
}

/// Keeps the surer of the two. Returns true if that is the new one.
bool offer(std::optional<Opinion>& kept, Opinion opinion) {
    if (!is_surer(opinion, kept)) return false;
    kept = std::move(opinion);
    return true;
}

/// What an opinion says of the position after the first move of its line.
Opinion one_ply_on(const Opinion& opinion) {
    return {after_move(opinion.score), opinion.effort / 2, {opinion.line.begin() + 1, opinion.line.end()}};
}

/// No move is better than its position, so the opponent gets at least this after any of them.
std::optional<Opinion> floor_after(const std::optional<Opinion>& opinion) {
    if (!opinion || opinion->score.kind == Score::Kind::Win) return std::nullopt;
    if (opinion->score.kind == Score::Kind::Draw)
        return Opinion{{}, opinion->score.looked_up ? greatest_effort : opinion->effort};
    Score least = after_move(opinion->score);
    least.exact_length = false;
    return Opinion{least, opinion->effort / 2};
}

}  // namespace

void Knowledge::learn(const History& history, const Analysis& analysis, std::optional<Move> left_out) {
    const std::scoped_lock lock(mutex_);
    Node*& root = roots_[start_text(history)];
    if (root == nullptr) root = &nodes_.emplace_back();
    Node* node = root;
    for (const Move& move : history.moves()) node = &child_of(*node, move);

    if (const auto outcome = history.outcome()) {
        const Score end = outcome->winner ? score_of(loss_in(0), true) : score_of(draw_value, true);
        node->searched = node->given = Opinion{end, greatest_effort};
    } else {
        node->legal_moves = history.position().moves().size();
        const std::uint64_t effort = analysis.nodes / analysis.moves.size() + 1;
        for (const ScoredMove& scored : analysis.moves) {
            Node& child = child_of(*node, scored.move);
            if (offer(child.given, one_ply_on({scored.score, effort, scored.line}))) settle(child);
        }
        const ScoredMove& best = analysis.moves.front();
        if (!node->searched || effort >= node->searched->effort) {
            node->searched = Opinion{best.score, effort};
            node->left_out = left_out;
        }
        // Only a search of all the moves can show that no other wins sooner, or wins at all.
        if (!left_out && (best.score.exact_length || best.score.looked_up))
            offer(node->given, {best.score, 0, best.line});
    }
    settle(*node);
    while ((node = node->parent) != nullptr) conclude(*node);
    ++revision_;
}

std::optional<Assessment> Knowledge::assessment_of(const History& history) const {
    const std::scoped_lock lock(mutex_);
    const Node* node = root_of(history);
    for (const Move& move : history.moves()) node = node != nullptr ? find_child(*node, move) : nullptr;
    return node != nullptr && node->searched ? std::optional(assessed(*node)) : std::nullopt;
}

std::vector<Assessment> Knowledge::along(const History& history) const {
    const std::scoped_lock lock(mutex_);
    std::vector<Assessment> found;
    for (const Node* node = root_of(history); node != nullptr && node->searched;) {
        const bool is_last = std::ssize(found) == history.length();
        const Node* next = is_last ? nullptr : find_child(*node, history.moves()[found.size()]);
        found.push_back(assessed(*node));
        node = next;
    }
    return found;
}

const Knowledge::Node* Knowledge::root_of(const History& history) const {
    const auto found = roots_.find(start_text(history));
    return found == roots_.end() ? nullptr : found->second;
}

const Knowledge::Node* Knowledge::find_child(const Node& node, const Move& move) {
    const auto found = std::ranges::find(node.children, move, &Node::move);
    return found == node.children.end() ? nullptr : *found;
}

Knowledge::Node& Knowledge::child_of(Node& node, const Move& move) {
    const auto found = std::ranges::find(node.children, move, &Node::move);
    if (found != node.children.end()) return **found;
    node.children.push_back(&nodes_.emplace_back(Node{.parent = &node, .move = move}));
    return *node.children.back();
}

/// Passes down what is known of a searched position to its moves, and then concludes.
void Knowledge::settle(Node& node) {
    if (node.searched) {
        // A tablebase gives a position's result, but the line that comes with it is only the search's guess.
        if (node.given && !node.given->line.empty() && !node.given->score.looked_up) {
            Node& next = child_of(node, node.given->line.front());
            if (offer(next.given, one_ply_on(*node.given))) settle(next);
        }
        for (Node* child : node.children) {
            child->floor = floor_after(node.given);
            const auto by_search = child->move == node.left_out ? std::nullopt : floor_after(node.searched);
            if (by_search) offer(child->floor, *by_search);
            conclude(*child);
        }
    }
    conclude(node);
}

/// Best first. Of equal moves, one that is proven comes first, and then the one that was searched more.
std::vector<const Knowledge::Node*> Knowledge::ranked_children(const Node& node) {
    std::vector<const Node*> ranked(node.children.begin(), node.children.end());
    std::erase_if(ranked, [](const Node* child) { return !child->opinion; });
    std::ranges::stable_sort(ranked, {}, [](const Node* child) {
        const Score& score = child->opinion->score;
        return std::tuple(value_of(score), score.kind == Score::Kind::Estimate, score.estimate,
                          -static_cast<std::int64_t>(child->opinion->effort));
    });
    return ranked;
}

/// The minimax step: the score of the best move.
std::optional<Opinion> Knowledge::backed_up(const Node& node) {
    const std::vector<const Node*> ranked = ranked_children(node);
    if (!node.searched || ranked.empty()) return std::nullopt;
    const Opinion& after = *ranked.front()->opinion;
    Opinion best{before_move(after.score), node.searched->effort + after.effort / 2, {ranked.front()->move}};
    best.line.insert(best.line.end(), after.line.begin(), after.line.end());
    best.line.resize(std::min(best.line.size(), longest_line));

    const auto is_proof = [](const Node* child) {
        return child->opinion->score.kind != Score::Kind::Estimate;
    };
    const bool all_proven = ranked.size() == node.legal_moves && std::ranges::all_of(ranked, is_proof);
    // A move that has no score yet may be better than a proven draw or loss.
    if (best.score.kind == Score::Kind::Draw && !all_proven) best.score = {};
    if (best.score.kind == Score::Kind::Loss && !all_proven &&
        value_of(node.searched->score) > value_of(best.score))
        best.score = node.searched->score;
    if (best.score.kind == Score::Kind::Win && best.score.plies > 1) best.score.exact_length = false;
    return best;
}

void Knowledge::conclude(Node& node) {
    node.opinion = backed_up(node);
    if (node.given && is_surer(*node.given, node.opinion)) {
        Opinion given = *node.given;
        // The children's line is as good, and often longer.
        if (node.opinion) given.line = node.opinion->line;
        node.opinion = std::move(given);
    }
    if (node.opinion && node.floor && is_surer(*node.floor, node.opinion) &&
        rank_of(node.floor->score) > rank_of(node.opinion->score))
        node.opinion->score = node.floor->score;
}

Assessment Knowledge::assessed(const Node& node) {
    Assessment found{.score = node.opinion.value().score, .effort = node.searched.value().effort};
    for (const Node* child : ranked_children(node)) {
        ScoredMove scored{child->move, before_move(child->opinion->score), child->opinion->line};
        scored.line.insert(scored.line.begin(), child->move);
        found.moves.push_back(std::move(scored));
    }
    return found;
}

}  // namespace millstack::engine
