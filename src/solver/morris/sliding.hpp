#pragma once

#include <atomic>
#include <vector>

#include "solver/morris/workbench.hpp"

namespace millstack::engine {}
namespace millstack::solver {
using namespace engine;

/// Solves the positions in which all pieces are placed and the attacker has a given number. Those in which it
/// has fewer must be solved already.
///
/// The board's points can be coloured like a chessboard, so a slide always changes the parity of the
/// attacker's pieces on dark points. Sweeps take the even and the odd subtables in turn (red-black ordering).
/// So no thread reads what another writes, and sweep n finds the wins that take about n moves.
class Sliding {
public:
    Sliding(morris::Rules rules, int attackers, int most_defenders, const Plane& wins, const Plane& losses);

    /// The extra memory that solving needs, in bytes.
    static std::uint64_t bytes_needed(int attackers);

    std::size_t tables() const { return sets_.size(); }

    /// Call this for each subtable before the first sweep. It lists the attacker's moves and the defender's
    /// captures, which never change.
    void prepare(std::size_t table, Workbench& bench);

    /// Returns false if the last sweep found nothing, which means that everything is solved.
    bool begin_sweep();

    /// Call this for each subtable in each sweep.
    void visit(std::size_t table, Workbench& bench);

private:
    /// Which of a subtable's results changed when it was last visited.
    struct News {
        bool wins = true;
        bool losses = true;
    };

    bool attack(std::size_t table, Workbench& bench);
    bool defend(std::size_t table, Workbench& bench);
    void escape_by_flying(const Field& field, std::size_t table, Word* escapes) const;
    bool can_fly_away(const Field& field, const Word* wins, Index index) const;

    Word* captures(std::size_t table) const { return captures_.words() + table * table_words(attackers_); }

    morris::Rules rules_;
    int attackers_;
    int most_defenders_;
    bool attacker_flies_;
    const Plane& wins_;
    const Plane& losses_;
    std::span<const PointSet> sets_;
    std::vector<Word> possible_;  ///< The indices with enough defenders to play on, and not too many.
    std::vector<Word> too_few_;
    std::vector<Word> flying_;  ///< The indices in which the defender flies. Empty under classic rules.
    Pages captures_;            ///< For each subtable, where the defender escapes by a capture.
    std::vector<std::vector<Link>> links_;
    std::vector<News> news_;
    int sweeps_ = 0;
    std::atomic<bool> found_ = false;
};

}  // namespace millstack::solver
