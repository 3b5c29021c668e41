#include "solver/morris/retrograde.hpp"

#include <atomic>

#include "millstack/engine/hardware.hpp"
#include "solver/resources.hpp"

namespace millstack::solver {
namespace {

/// The points of one colour. No two are neighbours, and every symmetry keeps the colours.
constexpr rings::Set dark_points = 0xaa55aa;

/// ORs `gain(word)` into each word of a subtable. Returns whether any bit changed.
template <class Gain>
bool add_bits(std::span<BitWord> subtable, const MoveGenerator& generator, Gain gain) {
    return engine::vectorised(generator.use_avx2(), [=] {
        BitWord changes = 0;
        for (std::size_t word = 0; word < subtable.size(); ++word) {
            const BitWord bits = gain(word);
            changes |= bits & ~subtable[word];
            subtable[word] |= bits;
        }
        return changes != 0;
    });
}

/// Solves the positions in which all pieces are placed and the attacker has a given number. Those in which it
/// has fewer must be solved already.
///
/// The board's points can be coloured like a chessboard, so a slide always changes the parity of the
/// attacker's pieces on dark points. Sweeps take the even and the odd subtables in turn (red-black ordering).
/// So no thread reads what another writes, and sweep n finds the wins that take about n moves.
class SlidingSolver {
public:
    SlidingSolver(const morris::Rules& rules, int attackers, int most_defenders, const BitTable& wins,
                  const BitTable& losses);

    /// The extra memory that solving needs, in bytes.
    static std::uint64_t bytes_needed(int attackers);

    std::size_t subtable_count() const { return sets_.size(); }

    /// Call this for each subtable before the first sweep. It lists the attacker's moves and the defender's
    /// captures, which never change.
    void prepare(std::size_t subtable, MoveGenerator& generator);

    /// Returns false if the last sweep found nothing, which means that everything is solved.
    bool begin_sweep();

    /// Call this for each subtable in each sweep.
    void visit(std::size_t subtable, MoveGenerator& generator);

private:
    /// Which of a subtable's results changed when it was last visited.
    struct Changes {
        bool wins = true;
        bool losses = true;
    };

    bool attack(std::size_t subtable, MoveGenerator& generator);
    bool defend(std::size_t subtable, MoveGenerator& generator);
    void escape_by_flying(const DefenderBoard& board, std::size_t subtable, BitWord* escapes) const;
    bool can_fly_away(const DefenderBoard& board, const BitWord* wins, Index index) const;

    BitWord* captures(std::size_t subtable) const {
        return captures_.words() + subtable * subtable_words(attackers_);
    }

    const morris::Rules& rules_;
    int attackers_;
    int most_defenders_;
    bool attacker_flies_;
    const BitTable& wins_;
    const BitTable& losses_;
    std::span<const rings::Set> sets_;
    std::vector<BitWord> possible_;  ///< The indices with enough defenders to play on, and not too many.
    std::vector<BitWord> too_few_;
    std::vector<BitWord> flying_;  ///< The indices in which the defender flies. Empty under classic rules.
    engine::HugePages captures_;   ///< For each subtable, where the defender escapes by a capture.
    std::vector<std::vector<Transition>> transitions_;
    std::vector<Changes> changes_;
    int sweeps_ = 0;
    std::atomic<bool> found_ = false;
};

SlidingSolver::SlidingSolver(const morris::Rules& rules, int attackers, int most_defenders,
                             const BitTable& wins, const BitTable& losses)
    : rules_(rules),
      attackers_(attackers),
      most_defenders_(most_defenders),
      attacker_flies_(rules.flying && attackers == morris::fewest_pieces),
      wins_(wins),
      losses_(losses),
      sets_(morris::canonical_sets(attackers)),
      captures_(sets_.size() * subtable_words(attackers)),
      transitions_(sets_.size()),
      changes_(sets_.size()) {
    const int bits = morris::point_count - attackers;
    possible_ = indices_with(bits, morris::fewest_pieces, most_defenders);
    too_few_ = indices_with(bits, morris::fewest_pieces - 1, morris::fewest_pieces - 1);
    if (rules.flying) flying_ = indices_with(bits, morris::fewest_pieces, morris::fewest_pieces);
}

std::uint64_t SlidingSolver::bytes_needed(int attackers) {
    const std::size_t words = words_before(attackers + 1) - words_before(attackers);
    constexpr std::size_t transitions_per_subtable = 24;  // With the slack of a growing vector.
    return words * sizeof(BitWord) +
           words / subtable_words(attackers) * transitions_per_subtable * sizeof(Transition);
}

void SlidingSolver::prepare(std::size_t subtable, MoveGenerator& generator) {
    const DefenderBoard board(sets_[subtable]);
    rings::for_each(board.attacker(), [&](int from) {
        const rings::Bits reach =
            attacker_flies_ ? rings::board : rings::neighbours(rings::Bits{1} << from, rings::plain_shape);
        rings::for_each(reach & board.free_points(), [&](int to) {
            transitions_[subtable].push_back(board.transition(1U << from, 1U << to));
        });
    });
    generator.begin(board, most_defenders_);
    generator.escape_by_capture(MoveGenerator::MoveKind::Slide, wins_);
    std::ranges::copy(generator.found(), captures(subtable));
    std::ranges::copy(too_few_, losses_.subtable(attackers_, subtable));
    defend(subtable, generator);
}

bool SlidingSolver::begin_sweep() {
    ++sweeps_;
    return found_.exchange(false) || sweeps_ <= 2;
}

void SlidingSolver::visit(std::size_t subtable, MoveGenerator& generator) {
    Changes& changes = changes_[subtable];
    const bool odd_sweep = sweeps_ % 2 == 1;
    // A flying attacker may stay on the same colour. In that case all subtables attack in odd sweeps, and
    // defend in even ones.
    const bool due = odd_sweep == (std::popcount(sets_[subtable] & dark_points) % 2 == 1);
    const bool attacks = attacker_flies_ ? odd_sweep : due;
    const bool defends = attacker_flies_ ? !odd_sweep : due;
    if (attacks) changes.wins = attack(subtable, generator);
    if (defends) changes.losses = changes.wins && defend(subtable, generator);
    if (defends ? changes.losses : attacks && changes.wins) found_ = true;
}

bool SlidingSolver::attack(std::size_t subtable, MoveGenerator& generator) {
    const auto has_changed = [&](const Transition& transition) {
        return sweeps_ <= 2 || changes_[transition.target].losses;
    };
    if (std::ranges::none_of(transitions_[subtable], has_changed)) return false;
    generator.begin(DefenderBoard(sets_[subtable]), most_defenders_);
    for (const Transition& transition : transitions_[subtable]) {
        if (has_changed(transition))
            generator.attack(transition, losses_.subtable(attackers_, transition.target));
    }
    return add_bits({wins_.subtable(attackers_, subtable), possible_.size()}, generator,
                    [found = generator.found().data(), possible = possible_.data()](std::size_t word) {
                        return found[word] & possible[word];
                    });
}

bool SlidingSolver::defend(std::size_t subtable, MoveGenerator& generator) {
    const DefenderBoard board(sets_[subtable]);
    generator.begin(board, most_defenders_);
    std::copy_n(captures(subtable), possible_.size(), generator.found().begin());
    generator.escape_quietly(MoveGenerator::MoveKind::Slide, wins_.subtable(attackers_, subtable));
    engine::vectorised(generator.use_avx2(),
                       [&] { escape_by_flying(board, subtable, generator.found().data()); });
    return add_bits({losses_.subtable(attackers_, subtable), possible_.size()}, generator,
                    [escapes = generator.found().data(), possible = possible_.data()](std::size_t word) {
                        return ~escapes[word] & possible[word];
                    });
}

/// Handles the defender's flights one position at a time. That is fast enough, because few positions have
/// three defenders, and a slide has already escaped from most that are not lost.
void SlidingSolver::escape_by_flying(const DefenderBoard& board, std::size_t subtable,
                                     BitWord* escapes) const {
    if (flying_.empty()) return;
    const BitWord* lost = losses_.subtable(attackers_, subtable);
    for_each_subset(static_cast<Index>(flying_.size() - 1), morris::fewest_pieces, [&](Index word) {
        rings::for_each(flying_[word] & ~escapes[word] & ~lost[word], [&](int bit) {
            const Index index = word << low_bits | bit;
            if (can_fly_away(board, wins_.subtable(attackers_, subtable), index)) set_bit(escapes, index);
        });
    });
}

bool SlidingSolver::can_fly_away(const DefenderBoard& board, const BitWord* wins, Index index) const {
    const Index empty = ((Index{1} << board.index_bits()) - 1) & ~index;
    for (Index movers = index; movers != 0; movers &= movers - 1) {
        const Index staying = index ^ (movers & -movers);
        Index gap = 0;
        for (const Index line : board.lines()) gap |= (line & staying) == staying ? line & empty : 0;
        for (Index targets = empty & ~gap; targets != 0; targets &= targets - 1) {
            if (!has_bit(wins, staying | (targets & -targets))) return true;
        }
        for (rings::Set victims = gap != 0 ? board.victims(rules_) : 0; victims != 0;
             victims &= victims - 1) {
            if (!wins_.has(board.attacker() ^ (victims & -victims),
                           morris::spread(staying | gap, board.attacker())))
                return true;
        }
    }
    return false;
}

using ByDefenders = std::array<std::uint64_t, morris::point_count + 1>;

/// The number of different sets a canonical one stands for.
std::uint64_t images_of(rings::Set set) {
    int unchanged = 1;
    for (int symmetry = 1; symmetry < rings::symmetries; ++symmetry)
        unchanged += rings::image(set, symmetry) == set ? 1 : 0;
    return rings::symmetries / unchanged;
}

ByDefenders count_by_defenders(const BitTable& table, int attackers, const std::stop_token& stop) {
    std::array<BitWord, low_bits + 1> with_low_count{};
    for (int count = 0; count <= low_bits; ++count)
        with_low_count[count] = indices_with(low_bits, count, count).front();
    const std::span<const rings::Set> sets = morris::canonical_sets(attackers);
    std::vector<ByDefenders> parts(worker_count());
    const auto count_subtable = [&](std::size_t subtable, int worker) {
        const BitWord* words = table.subtable(attackers, subtable);
        ByDefenders counts{};
        engine::vectorised(engine::has_avx2(), [&] {
            for (std::size_t word = 0; word < subtable_words(attackers); ++word) {
                if (words[word] == 0) continue;
                for (int low = 0; low <= low_bits; ++low)
                    counts[std::popcount(word) + low] += std::popcount(words[word] & with_low_count[low]);
            }
        });
        const std::uint64_t images = images_of(sets[subtable]);
        for (std::size_t size = 0; size < counts.size(); ++size) parts[worker][size] += counts[size] * images;
    };
    parallel_for(sets.size(), count_subtable, {}, stop);
    ByDefenders sum{};
    for (const ByDefenders& part : parts) std::ranges::transform(sum, part, sum.begin(), std::plus());
    return sum;
}

}  // namespace

std::uint64_t MorrisRetrograde::bytes_needed(int pieces) {
    constexpr std::uint64_t generator = 14'000'000;
    constexpr std::uint64_t everything_else = 40'000'000;
    return 2 * words_before(pieces + 1) * sizeof(BitWord) + SlidingSolver::bytes_needed(pieces) +
           worker_count() * generator + everything_else;
}

MorrisRetrograde::MorrisRetrograde(const morris::Rules& rules, int pieces, std::stop_token stop,
                                   bool use_avx2)
    : rules_(rules), pieces_(pieces), stop_(std::move(stop)), tables_{BitTable(pieces), BitTable(pieces)} {
    while (std::ssize(generators_) < worker_count()) generators_.emplace_back(rules, use_avx2);
}

bool MorrisRetrograde::solve_sliding(int attackers, const ProgressCallback& progress,
                                     const std::function<void()>& swept) {
    SlidingSolver sliding(rules_, attackers, pieces_, wins(), losses());
    // The number of sweeps is not known in advance, and later ones are quicker, so progress only approaches
    // 1.
    int sweeps = 0;
    const auto sweep_progress = [&](double done) {
        if (progress) progress((sweeps + done) / (sweeps + done + 15));
    };
    const auto prepare = [&](std::size_t subtable, int worker) {
        sliding.prepare(subtable, generators_[worker]);
    };
    const auto visit = [&](std::size_t subtable, int worker) {
        sliding.visit(subtable, generators_[worker]);
    };
    if (!parallel_for(sliding.subtable_count(), prepare, sweep_progress, stop_)) return false;
    for (++sweeps; sliding.begin_sweep(); ++sweeps) {
        if (!parallel_for(sliding.subtable_count(), visit, sweep_progress, stop_)) return false;
        sweep_progress(1);
        if (swept) swept();
    }
    return true;
}

// The tables are overwritten in place. An attacker's placement reads the subtables with one more piece, so
// wins are computed from the fewest attackers up. A defender's capture reads those with one fewer, so losses
// are computed from the most attackers down.
bool MorrisRetrograde::step_back(const ProgressCallback& progress) {
    ++stage_.in_hand;
    const morris::PieceRange mover(stage_.mover_hand(), pieces_);
    const morris::PieceRange other(stage_.other_hand(), pieces_);
    const auto total = static_cast<double>(words_before(mover.most + 1) + words_before(other.most + 1));
    std::size_t finished = 0;
    const auto solve = [&](auto place, int attackers) {
        const std::size_t words = words_before(attackers + 1) - words_before(attackers);
        const bool whole = (this->*place)(attackers, [&](double done) {
            if (progress)
                progress((static_cast<double>(finished) + done * static_cast<double>(words)) / total);
        });
        finished += words;
        return whole;
    };
    for (int attackers = mover.fewest; attackers <= mover.most; ++attackers) {
        if (!solve(&MorrisRetrograde::place_attackers, attackers)) return false;
    }
    for (int attackers = other.most; attackers >= other.fewest; --attackers) {
        if (!solve(&MorrisRetrograde::place_defenders, attackers)) return false;
    }
    return true;
}

bool MorrisRetrograde::place_attackers(int attackers, const ProgressCallback& progress) {
    const morris::PieceRange defenders(stage_.other_hand(), pieces_);
    const std::vector<BitWord> possible =
        indices_with(morris::point_count - attackers, defenders.fewest, defenders.most);
    const std::span<const rings::Set> sets = morris::canonical_sets(attackers);
    const BitTable& later_losses = wins();  // It is overwritten in place: see step_back().
    const auto solve = [&](std::size_t subtable, int worker) {
        MoveGenerator& generator = generators_[worker];
        const DefenderBoard board(sets[subtable]);
        generator.begin(board, defenders.most);
        rings::for_each(board.free_points(), [&](int point) {
            const Transition transition = board.transition(0, 1U << point);
            generator.attack(transition, later_losses.subtable(attackers + 1, transition.target));
        });
        std::ranges::transform(generator.found(), possible, wins().subtable(attackers, subtable),
                               std::bit_and());
    };
    return parallel_for(sets.size(), solve, progress, stop_);
}

bool MorrisRetrograde::place_defenders(int attackers, const ProgressCallback& progress) {
    const morris::PieceRange defenders(stage_.mover_hand(), pieces_);
    const int bits = morris::point_count - attackers;
    const std::vector<BitWord> possible = indices_with(bits, defenders.fewest, defenders.most);
    const std::vector<BitWord> too_few = indices_with(bits, defenders.fewest - 1, defenders.fewest - 1);
    const std::span<const rings::Set> sets = morris::canonical_sets(attackers);
    const BitTable& later_wins = losses();  // It is overwritten in place: see step_back().
    const auto solve = [&](std::size_t subtable, int worker) {
        MoveGenerator& generator = generators_[worker];
        BitWord* words = losses().subtable(attackers, subtable);
        generator.begin(DefenderBoard(sets[subtable]), defenders.most);
        generator.escape_quietly(MoveGenerator::MoveKind::Place, words);
        generator.escape_by_capture(MoveGenerator::MoveKind::Place, later_wins);
        const std::span<const BitWord> escapes = generator.found();
        for (std::size_t word = 0; word < escapes.size(); ++word)
            words[word] = (~escapes[word] & possible[word]) | too_few[word];
    };
    return parallel_for(sets.size(), solve, progress, stop_);
}

std::vector<EndingCount> count_endings(const MorrisRetrograde& solver, const std::stop_token& stop) {
    std::array<ByDefenders, morris::nine_men + 1> wins{};
    std::array<ByDefenders, morris::nine_men + 1> losses{};
    for (int attackers = morris::fewest_pieces; attackers <= solver.pieces(); ++attackers) {
        wins[attackers] = count_by_defenders(solver.wins(), attackers, stop);
        losses[attackers] = count_by_defenders(solver.losses(), attackers, stop);
    }
    std::vector<EndingCount> endings;
    for (int mover = morris::fewest_pieces; mover <= solver.pieces(); ++mover) {
        for (int other = morris::fewest_pieces; other <= solver.pieces(); ++other) {
            const std::uint64_t positions = morris::binomial(morris::point_count, mover) *
                                            morris::binomial(morris::point_count - mover, other);
            endings.push_back({mover, other, positions, wins[mover][other], losses[other][mover]});
        }
    }
    return endings;
}

}  // namespace millstack::solver
