#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <optional>

#include "engine/search/node.hpp"
#include "millstack/engine/hardware.hpp"

namespace millstack::engine {

enum class Bound : std::uint8_t { None, Lower, Upper, Exact };

/// What an earlier search of a position found.
struct TranspositionEntry {
    std::int16_t value;
    MoveCode best;
    std::int16_t depth;
    Bound bound;
    std::uint8_t unused = 0;

    /// Whether this entry allows a cutoff. `found` is its value, adjusted to the current ply.
    bool decides(Value found, Value alpha, Value beta) const {
        return bound == Bound::Exact || (bound == Bound::Lower ? found >= beta : found <= alpha);
    }
};

/// Caches search results by position. Threads share it without locks: a slot holds an entry, and that entry
/// XOR the key (lockless hashing). So neither another position nor a half-written slot is mistaken for a
/// match.
class TranspositionTable {
public:
    /// Sized for a search of `nodes` nodes, up to 64 MiB.
    explicit TranspositionTable(std::uint64_t nodes)
        : buckets_(std::bit_ceil(std::clamp<std::uint64_t>(nodes / 16, 1 << 8, 1 << 21))),
          shift_(64 - std::countr_zero(buckets_)),
          pages_(buckets_ * bucket_words) {}

    void prefetch(std::uint64_t key) const { __builtin_prefetch(bucket(key)); }

    std::optional<TranspositionEntry> find(std::uint64_t key) const {
        for (std::uint64_t* slot : {bucket(key), bucket(key) + 2}) {
            const std::uint64_t data = load(slot[0]);
            if ((data ^ load(slot[1])) == key && data != 0) return std::bit_cast<TranspositionEntry>(data);
        }
        return std::nullopt;
    }

    /// A bucket's first slot keeps the deepest entry, and its second the latest.
    void store(std::uint64_t key, const TranspositionEntry& entry) {
        std::uint64_t* slot = bucket(key);
        const std::uint64_t kept = load(slot[0]);
        if ((kept ^ load(slot[1])) != key && std::bit_cast<TranspositionEntry>(kept).depth > entry.depth)
            slot += 2;
        const auto data = std::bit_cast<std::uint64_t>(entry);
        std::atomic_ref(slot[0]).store(data, std::memory_order_relaxed);
        std::atomic_ref(slot[1]).store(data ^ key, std::memory_order_relaxed);
    }

private:
    static constexpr std::size_t bucket_words = 4;

    static std::uint64_t load(std::uint64_t& word) {
        return std::atomic_ref(word).load(std::memory_order_relaxed);
    }

    std::uint64_t* bucket(std::uint64_t key) const {
        return pages_.words() + ((key ^ key >> 29) * 0x9e3779b97f4a7c15 >> shift_) * bucket_words;
    }

    std::uint64_t buckets_;
    int shift_;
    HugePages pages_;
};

}  // namespace millstack::engine
