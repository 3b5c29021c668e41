#include "tools/morris_samples.hpp"

#include <cmath>
#include "solver/morris/retrograde.hpp"

namespace millstack::tools {
namespace {

using namespace engine;

/// Collects samples from games in which each side plays the best-looking move, with some noise, among those
/// that keep its result. Such games stay near the border between a draw and a loss, where there is most to
/// learn.
class Sampler {
public:
    Sampler(const store::Reader& truth, bool placing, std::size_t count)
        : truth_(truth), placing_(placing), count_(count) {
        samples_.reserve(count);
    }

    /// Plays from each `start(random)` until there are enough samples.
    template <class Start>
    std::vector<MorrisSample> collect(Start start) {
        while (samples_.size() < count_) play(MorrisNode(start(random_)));
        for (std::size_t left = count_; left > 1; --left)
            std::swap(samples_[left - 1], samples_[random_.next() % left]);
        return std::move(samples_);
    }

private:
    void play(MorrisNode node) {
        constexpr std::array noises{40, 100, 250, 600};
        std::array noise{random_.pick(noises), random_.pick(noises)};
        // A blocked draw soon has nothing new to show.
        for (; !node.lost() && node.quiet_turns() < 14; std::swap(noise[0], noise[1])) {
            if (placing_ && !node.view().is_placing()) return;
            const Result result = truth_.result_of(node);
            const int lead = std::abs(node.view().mover.total - node.view().other.total);
            if (result != Result::Draw && random_.below(40) <= lead * lead) return;
            sample_around(node);
            node = random_.below(40) == 0 ? any_child(node) : sound_child(node, result, noise[0]);
        }
    }

    MorrisNode any_child(const MorrisNode& node) {
        auto moves = node.moves();
        return node.after(moves.begin()[random_.below(moves.size())].code);
    }

    MorrisNode sound_child(const MorrisNode& node, Result result, int noise) {
        auto moves = node.moves();
        for (Candidate& move : moves) {
            const MorrisNode next = node.after(move.code);
            move.priority = static_cast<std::int16_t>(random_.below(noise) +
                                                      (next.lost() ? 0 : -next.evaluate(Insight::Features)));
        }
        for (int index = 0;; ++index) {
            const MorrisNode next = node.after(moves.pick(index).code);
            if (result == Result::Loss || truth_.result_of(next) == -result) return next;
        }
    }

    /// A search mostly judges positions that lie a random move or two off a sensible line.
    void sample_around(const MorrisNode& node) {
        const int in_hand = node.view().mover.hand + node.view().other.hand;
        if (in_hand > 13 && random_.below(20) != 0) return;  // The first plies have few positions.
        add(node);
        for (int count = in_hand > 0 ? 4 : 2; count > 0; --count) {
            const MorrisNode child = any_child(node);
            add(child);
            if (count % 2 == 0 && !child.lost()) add(any_child(child));
        }
    }

    void add(const MorrisNode& node) {
        const MorrisView& view = node.view();
        const auto in_hand = static_cast<std::uint64_t>(view.mover.hand) + view.other.hand;
        if (samples_.size() == count_ || view.is_placing() != placing_ || node.lost() || is_held_out(view))
            return;
        const Result result = truth_.result_of(node);
        samples_.push_back({view.pieces & rings::board, view.pieces >> 32 & rings::board, in_hand % 32,
                            result == Result::Win, result == Result::Loss, 0});
    }

    const store::Reader& truth_;
    bool placing_;
    std::size_t count_;
    std::vector<MorrisSample> samples_;
    Random random_{1};
};

/// A random position with about equal material. Most such positions are won at once, so half of the wins and
/// losses are rejected.
MorrisView random_ending(const store::Reader& truth, morris::Rules rules, Random& random) {
    constexpr std::array sizes{3, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 9};
    constexpr std::array leads{-2, -1, -1, 0, 0, 0, 0, 1, 1, 2};
    const int mover = random.pick(sizes);
    const int other = std::clamp(mover + random.pick(leads), morris::fewest_pieces, morris::pieces_each);
    while (true) {
        Sides sides{};
        while (std::popcount(sides.mover) < mover) sides.mover |= 1U << random.below(morris::point_count);
        while (std::popcount(sides.other) < other)
            sides.other |= 1U << random.below(morris::point_count) & ~sides.mover;
        if (random.below(2) == 0 || truth.result_of(MorrisNode(sides.view(rules))) == Result::Draw)
            return sides.view(rules);
    }
}

}  // namespace

void note_sweeps(morris::Rules rules, std::span<MorrisSample> samples) {
    solver::Retrograde solver(rules, morris::pieces_each);
    for (int attackers = morris::fewest_pieces; attackers <= morris::pieces_each; ++attackers) {
        struct Waiting {
            std::uint64_t place;
            MorrisSample* sample;
        };
        std::array<std::vector<Waiting>, 2> waiting;  // The wins, and the losses.
        for (MorrisSample& sample : samples) {
            const auto winner = static_cast<PointSet>(sample.wins ? sample.mover : sample.other);
            if (sample.wins == sample.loses || std::popcount(winner) != attackers) continue;
            const auto loser = static_cast<PointSet>(sample.mover + sample.other - winner);
            waiting[sample.loses].push_back({solver::place_of(arrangement_of(winner, loser)), &sample});
        }
        std::uint64_t sweep = 0;
        const auto note = [&](std::vector<Waiting>& list, const solver::Word* plane) {
            std::erase_if(list, [&](const Waiting& item) {
                if ((plane[item.place / 64] >> item.place % 64 & 1) == 0) return false;
                item.sample->sweep = sweep % 512;
                return true;
            });
        };
        solver.solve_sliding(attackers, {}, [&] {
            ++sweep;
            note(waiting[0], solver.wins().table(0, 0));
            note(waiting[1], solver.losses().table(0, 0));
        });
    }
}

MorrisView MorrisSample::view(morris::Rules rules) const {
    return Sides{static_cast<PointSet>(mover), static_cast<PointSet>(other), {static_cast<int>(in_hand)}}
        .view(rules);
}

bool is_held_out(const MorrisView& view) {
    return scramble(rings::canonical(view.pieces)) % 16 == 0;
}

std::vector<MorrisSample> placing_samples(const store::Reader& truth, morris::Rules rules,
                                          std::size_t count) {
    return Sampler(truth, true, count).collect([&](Random&) {
        return node_of(morris::Position(rules)).view();
    });
}

std::vector<MorrisSample> sliding_samples(const store::Reader& truth, morris::Rules rules, std::size_t count,
                                          std::span<const MorrisSample> placing) {
    return Sampler(truth, false, count).collect([&](Random& random) {
        if (random.below(2) == 0) return random_ending(truth, rules, random);
        while (true) {
            if (const MorrisSample sample = random.pick(placing); sample.in_hand == 1)
                return sample.view(rules);
        }
    });
}

}  // namespace millstack::tools
