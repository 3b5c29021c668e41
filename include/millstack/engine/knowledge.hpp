#pragma once

#include <atomic>
#include <cstdint>
#include <deque>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "millstack/engine/engine.hpp"

namespace millstack::engine {

/// The best that is known of one position.
struct Assessment {
    Score score;                    ///< For the side to move.
    std::vector<ScoredMove> moves;  ///< Those that have a score, best first.
    std::uint64_t effort = 0;       ///< The nodes that its deepest search spent on each move that it scored.
};

/// What all searches have found, as one tree of moves for each starting position. Everything that shows an
/// opinion reads it here, so no two opinions disagree. Threads may share one.
///
/// A move always has the score of the position that it leads to. A position has the score of its best move,
/// unless a search from an earlier position knew it better. So what is learned late in a game corrects the
/// moves before it. A proof beats any estimate, and of two estimates, the deeper wins.
class Knowledge {
public:
    /// Takes in a search of the current position, which has considered every move but `left_out`. For a
    /// finished game, the analysis is empty.
    void learn(const History& history, const Analysis& analysis, std::optional<Move> left_out = {});

    /// Empty if the current position has not been searched.
    std::optional<Assessment> assessment_of(const History& history) const;

    /// The assessments of a game's positions from the start, up to the first that has not been searched.
    std::vector<Assessment> along(const History& history) const;

    /// Changes whenever something is learned.
    std::uint64_t revision() const { return revision_; }

    /// A score for the side to move, and what it rests on.
    struct Opinion {
        Score score;
        std::uint64_t effort = 0;
        std::vector<Move> line;
    };

private:
    struct Node {
        Node* parent = nullptr;
        Move move;  ///< From the parent.
        std::vector<Node*> children;
        std::size_t legal_moves = 0;

        /// The result of the deepest search from here. No move but `left_out` seemed better.
        std::optional<Opinion> searched;
        std::optional<Move> left_out;

        std::optional<Opinion> given;    ///< What a search said of this position itself.
        std::optional<Opinion> floor;    ///< The least that it is worth, if the parent is judged rightly.
        std::optional<Opinion> opinion;  ///< The conclusion from all of those, and from the children.
    };

    Node& child_of(Node& node, const Move& move);
    const Node* root_of(const History& history) const;
    void settle(Node& node);
    static const Node* find_child(const Node& node, const Move& move);
    static std::vector<const Node*> ranked_children(const Node& node);
    static std::optional<Opinion> backed_up(const Node& node);
    static void conclude(Node& node);
    static Assessment assessed(const Node& node);

    mutable std::mutex mutex_;
    std::deque<Node> nodes_;
    std::map<std::string, Node*> roots_;
    std::atomic<std::uint64_t> revision_ = 0;
};

}  // namespace millstack::engine
