#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "engine/search/node.hpp"
#include "millstack/rules/history.hpp"
#include "millstack/support/random.hpp"

namespace millstack::engine {

/// One thread's static evaluation. A network is slow and is asked about most positions several times, so its
/// answers are cached.
class Estimator {
public:
    explicit Estimator(Evaluator evaluator) : evaluator_(evaluator), cache_(uses_network() ? slots : 0) {}

    bool uses_network() const { return evaluator_ == Evaluator::Network; }

    /// It shrinks as the draw by quiet turns comes nearer, which pushes the side that is ahead to make
    /// progress.
    template <SearchNode Node>
    Value of(const Node& node) {
        const Value value = uses_network() ? cached(node) : node.evaluate(evaluator_);
        return value * (256 - std::min(node.quiet_turns(), History::quiet_turns_for_draw)) / 256;
    }

private:
    static constexpr std::size_t slots = 1 << 16;

    /// A hash's low 16 bits choose the slot, so the slot keeps the value in their place.
    template <SearchNode Node>
    Value cached(const Node& node) {
        const std::uint64_t hash = scramble(~node.key());
        std::uint64_t& slot = cache_[hash % slots];
        if (slot / slots != hash / slots)
            slot = hash / slots * slots + static_cast<std::uint16_t>(node.evaluate(evaluator_));
        return static_cast<std::int16_t>(slot);
    }

    Evaluator evaluator_;
    std::vector<std::uint64_t> cache_;
};

}  // namespace millstack::engine
