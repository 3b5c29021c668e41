// The file format of a stored Morris solution. Numbers are in the byte order of the machine that wrote it.
//
//     Header | an BlockEntry for each block | the blocks, in any order
//
// The file holds the solver's two tables for every second ply: the stages with 0, 2, 4... pieces in hand. The
// reader finds the other plies by looking one move ahead. A table is cut into blocks, and each block is a
// zstd frame with a checksum.
#pragma once

#include <string>

#include "millstack/rules/morris/indexing.hpp"
#include "millstack/support/random.hpp"
#include "millstack/support/text.hpp"
#include "solver/morris/bit_table.hpp"

namespace millstack::solver::store {

inline constexpr std::size_t block_words = 4096;

enum class TableKind : std::uint8_t { Wins, Losses };

/// Identifies a solution, and says where its blocks are in the file.
struct Layout {
    const morris::Rules* rules;
    int pieces;

    /// The empty board, with `pieces` in each hand.
    morris::Position start() const { return morris::Position(*rules, {}, {pieces, pieces}); }

    std::string variant() const { return start().variant(); }

    /// The 1 is the format's version, so that releases with different formats leave each other's files alone.
    std::string file_name() const { return fmt::format("morris-{}-{}.solution1", variant(), pieces); }

    static bool holds(morris::Stage stage) { return stage.in_hand % 2 == 0; }

    std::size_t table_words(morris::Stage stage) const {
        return words_before(pieces - stage.mover_hand() + 1);
    }
    std::size_t table_blocks(morris::Stage stage) const {
        return (table_words(stage) + block_words - 1) / block_words;
    }

    std::size_t first_block(morris::Stage stage, TableKind kind) const {
        std::size_t blocks = kind == TableKind::Wins ? 0 : table_blocks(stage);
        for (morris::Stage before; before.in_hand < stage.in_hand; before.in_hand += 2)
            blocks += 2 * table_blocks(before);
        return blocks;
    }

    std::size_t blocks() const { return first_block({2 * pieces + 2}, TableKind::Wins); }

    /// Differs between solutions, so that a part of one file is never mistaken for a part of another.
    std::uint64_t signature() const { return stable_hash(file_name()); }
};

/// Written last, when the length is known.
struct Header {
    std::uint64_t signature;
    std::uint64_t file_bytes;

    bool operator==(const Header&) const = default;
};

struct BlockEntry {
    std::uint64_t offset;
    std::uint32_t bytes;
    std::uint32_t check;

    static std::uint64_t location_of(std::size_t block) {
        return sizeof(Header) + block * sizeof(BlockEntry);
    }

    std::uint32_t check_for(std::uint64_t signature, std::size_t block) const {
        return static_cast<std::uint32_t>(scramble(scramble(scramble(signature + block) + offset) + bytes));
    }
};

}  // namespace millstack::solver::store
