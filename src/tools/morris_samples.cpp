#include "tools/morris_samples.hpp"

#include "engine/morris/node.hpp"
#include "millstack/support/random.hpp"
#include "solver/morris/retrograde.hpp"

namespace millstack::tools {
namespace {

using namespace engine;
using solver::store::Reader;

int in_hand(const MorrisView& view) {
    return view.mover.hand + view.other.hand;
}

/// Plays games in which each side takes the best-looking move, with some noise, and seldom gives up its
/// result. Such games follow the narrow lines that a search must judge rightly.
class Sampler {
public:
    Sampler(const Reader& solution, std::size_t count) : solution_(solution), count_(count) {
        samples_.reserve(count);
    }

    std::vector<MorrisSample> collect() {
        // Few games reach the small endings, so some begin there.
        while (samples_.size() < count_)
            play(random_.below(4) == 0 ? any_ending() : node_of(solution_.layout().start()));
        for (std::size_t left = count_; left > 1; --left)
            std::swap(samples_[left - 1], samples_[random_.next() % left]);
        return std::move(samples_);
    }

private:
    Result result_of(const MorrisNode& node) const {
        return solution_.result_of(node.view().relative().position(*node.view().rules));
    }

    /// A random position with about equal material.
    MorrisNode any_ending() {
        const auto [rules, pieces] = solution_.layout();
        constexpr std::array sizes{3, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 9};
        constexpr std::array leads{-2, -1, -1, 0, 0, 0, 0, 1, 1, 2};
        const int mover = std::min(random_.pick(sizes), pieces);
        const int other = std::clamp(mover + random_.pick(leads), morris::fewest_pieces, pieces);
        morris::RelativePosition ending{};
        while (std::popcount(ending.mover) < mover) ending.mover |= 1U << random_.below(morris::point_count);
        while (std::popcount(ending.other) < other)
            ending.other |= 1U << random_.below(morris::point_count) & ~ending.mover;
        return MorrisNode(MorrisView::of(ending, *rules));
    }

    void play(MorrisNode node) {
        constexpr std::array noises{60, 120, 250, 600};
        std::array noise{random_.pick(noises), random_.pick(noises)};
        std::optional<Result> result;  // Empty after a move that may have changed it.
        // A blocked draw soon has nothing new to show.
        for (; !node.lost() && node.quiet_turns() < 14; std::swap(noise[0], noise[1])) {
            if (!result) result = result_of(node);
            const int lead = std::abs(node.view().mover.total - node.view().other.total);
            if (result != Result::Draw && random_.below(30) <= lead * lead) return;
            if (!node.view().is_placing() && random_.below(24) == 0) return;
            sample_around(node);

            const bool at_random = in_hand(node.view()) > 16 || random_.below(50) == 0;
            if (at_random || random_.below(8) == 0) result.reset();
            node = at_random ? any_child(node) : best_child(node, result, noise[0]);
            if (result) result = -*result;
        }
    }

    MorrisNode any_child(const MorrisNode& node) {
        auto moves = node.moves();
        return node.after(moves.begin()[random_.below(moves.size())].code);
    }

    /// The best-looking child, among those that keep the result if one is given.
    MorrisNode best_child(const MorrisNode& node, std::optional<Result> kept, int noise) {
        auto moves = node.moves();
        for (Candidate& move : moves) {
            const MorrisNode next = node.after(move.code);
            move.priority = static_cast<std::int16_t>(
                random_.below(noise) + (next.lost() ? 0 : -next.evaluate(Evaluator::Features)));
        }
        for (int index = 0;; ++index) {
            const MorrisNode next = node.after(moves.pick(index).code);
            if (!kept || kept == Result::Loss || result_of(next) == -*kept) return next;
        }
    }

    /// A search mostly judges positions that lie a move or two off a sensible line.
    void sample_around(const MorrisNode& node) {
        // The built-in tablebase has the first plies, and those just after it have few positions.
        const int left = in_hand(node.view());
        if (left > 11 || (left > 9 && random_.below(2) == 0)) return;
        add(node);
        for (int count = left > 0 ? 6 : 2; count > 0; --count) {
            const MorrisNode child = any_child(node);
            add(child);
            if (count % 2 != 0 || child.lost()) continue;
            const MorrisNode reply = count == 4 ? any_child(child) : best_child(child, std::nullopt, 150);
            add(reply);
            if (left > 0 && !reply.lost()) add(any_child(reply));
        }
    }

    void add(const MorrisNode& node) {
        const MorrisView& view = node.view();
        if (samples_.size() == count_ || node.lost() || is_held_out(view)) return;
        samples_.push_back({view.pieces & rings::board, view.pieces >> 32 & rings::board,
                            static_cast<std::uint64_t>(in_hand(view)) % 32});
    }

    const Reader& solution_;
    std::size_t count_;
    std::vector<MorrisSample> samples_;
    Random random_{1};
};

/// Watches samples while the sliding phase is solved for one number of attackers, and notes the sweep in
/// which the solver sets each one's bit.
class SweepWatcher {
public:
    void watch(MorrisSample& sample, rings::Set attacker, rings::Set defender) {
        waiting_.push_back({solver::bit_number_of(morris::arrangement_of(attacker, defender)), &sample});
    }

    void after_sweep(const solver::BitTable& table) {
        // In this order, the table is read from one end to the other.
        if (++sweep_ == 1) std::ranges::sort(waiting_, {}, &Watched::bit);
        const solver::BitWord* words = table.subtable(0, 0);
        std::erase_if(waiting_, [&](const Watched& watched) {
            if ((words[watched.bit / 64] >> watched.bit % 64 & 1) == 0) return false;
            watched.sample->sweep = sweep_ % 512;
            return true;
        });
    }

private:
    struct Watched {
        std::uint64_t bit;
        MorrisSample* sample;
    };

    std::vector<Watched> waiting_;
    std::uint64_t sweep_ = 0;
};

void solve_sliding(solver::MorrisRetrograde& solver, int attackers, std::span<MorrisSample> samples) {
    SweepWatcher wins;
    SweepWatcher losses;
    for (std::size_t index = 0; index < samples.size(); index += 3) {
        MorrisSample& sample = samples[index];
        const auto mover = static_cast<rings::Set>(sample.mover);
        const auto other = static_cast<rings::Set>(sample.other);
        if (sample.in_hand == 0 && std::popcount(mover) == attackers) wins.watch(sample, mover, other);
        if (sample.in_hand == 0 && std::popcount(other) == attackers) losses.watch(sample, other, mover);
    }
    solver.solve_sliding(attackers, {}, [&] {
        wins.after_sweep(solver.wins());
        losses.after_sweep(solver.losses());
    });
}

}  // namespace

MorrisView MorrisSample::view(const morris::Rules& rules) const {
    return MorrisView::of(
        {static_cast<rings::Set>(mover), static_cast<rings::Set>(other), {static_cast<int>(in_hand)}}, rules);
}

bool is_held_out(const MorrisView& view) {
    return scramble(rings::canonical(view.pieces)) % 16 == 0;
}

std::vector<MorrisSample> unlabelled_samples(const Reader& solution, std::size_t count) {
    return Sampler(solution, count).collect();
}

void label(solver::store::Layout layout, std::span<MorrisSample> samples) {
    solver::MorrisRetrograde solver(*layout.rules, layout.pieces);
    for (int attackers = morris::fewest_pieces; attackers <= layout.pieces; ++attackers)
        solve_sliding(solver, attackers, samples);
    const int most_in_hand =
        std::ranges::max(samples, {}, [](MorrisSample sample) { return sample.in_hand; }).in_hand;
    do {
        for (MorrisSample& sample : samples) {
            if (static_cast<int>(sample.in_hand) != solver.stage().in_hand) continue;
            sample.wins = solver.wins().has(sample.mover, sample.other);
            sample.loses = !sample.wins && solver.losses().has(sample.other, sample.mover);
        }
    } while (solver.stage().in_hand < most_in_hand && solver.step_back());
}

}  // namespace millstack::tools
