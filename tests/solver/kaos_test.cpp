#include "millstack/solver/kaos.hpp"

#include <doctest/doctest.h>

#include <unordered_map>

#include "benchmarks/engine/exact_values.hpp"
#include "games.hpp"
#include "millstack/engine/engine.hpp"
#include "millstack/support/error.hpp"
#include "records/scratch.hpp"
#include "solver/kaos/transition.hpp"
#include "solver/resources.hpp"
#include "tools/kaos_distances.hpp"

using namespace millstack;
using namespace millstack::engine;
using namespace millstack::solver;
namespace fs = std::filesystem;

namespace {

/// Adds every position that is not over, by piling pieces on the squares from `square` on.
void add_positions(int pieces, kaos::Stacks stacks, int square, PerSide<int> placed,
                   std::vector<kaos::Position>& all) {
    if (square == kaos::square_count) {
        for (const Side side : both_sides) all.emplace_back(pieces, stacks, side);
        return;
    }
    add_positions(pieces, stacks, square + 1, placed, all);
    for (const Side side : both_sides) {
        if (stacks[square].height() == kaos::full_height - 1 || placed[side] == pieces - 1) continue;
        stacks[square].push(side);
        ++placed[side];
        add_positions(pieces, stacks, square, placed, all);
        --placed[side];
        stacks[square].pop();
    }
}

/// The length of best play from each position, by the definition: one position and one move at a time.
std::unordered_map<std::uint64_t, int> naive_lengths(std::vector<kaos::Position> open) {
    std::unordered_map<std::uint64_t, int> lengths;
    for (int plies = 1; plies < 20; ++plies) {
        const bool winning = plies % 2 == 1;
        std::erase_if(open, [&](const kaos::Position& position) {
            for (int square = 0; square < kaos::square_count; ++square) {
                const kaos::Position next = position.after({.to = spot_at(square)});
                const auto known = lengths.find(next.key());
                const bool fits = next.outcome() ? winning
                                                 : known != lengths.end() && known->second < plies &&
                                                       known->second % 2 != plies % 2;
                if (fits == winning) return winning && lengths.emplace(position.key(), plies).second;
            }
            return !winning && lengths.emplace(position.key(), plies).second;
        });
    }
    return lengths;
}

}  // namespace

TEST_CASE("the solver gives every position with 4 pieces the length that a naive solver does") {
    std::vector<kaos::Position> all;
    add_positions(4, {}, 0, {}, all);
    REQUIRE(all.size() == 2 * 84'403);
    const auto lengths = naive_lengths(all);

    const test::Scratch folder;
    const tools::KaosDistances distances(4, folder / "table");
    const benchmark::ExactValues noted(4, all);
    CHECK(std::ranges::all_of(all, [&](const kaos::Position& position) {
        const int plies = lengths.at(position.key());
        const Value value = plies % 2 == 1 ? win_in(plies) : loss_in(plies);
        return distances.value(position) == value && noted.of(position) == value;
    }));
    CHECK_THROWS_AS(tools::KaosDistances(5, folder / "table"), Error);
    folder.put("blank", std::string(std::filesystem::file_size(folder / "table"), '\0'));
    CHECK_THROWS_AS(tools::KaosDistances(4, folder / "blank"), Error);
}

TEST_CASE("a transition moves the bits of a large array as the rules move the pieces") {
    Random random(4);
    std::vector<BitWord> table(words_for(22));
    for (BitWord& word : table) word = random.next();
    std::vector<BitWord> copy(KaosTransition::copy_words);
    for (int trial = 0; trial < 1000; ++trial) {
        // Half of the boards are nearly empty or nearly full.
        const int number = random.below(HeightMap::count);
        const int other = random.below(HeightMap::count);
        const HeightMap heights(trial % 4 == 0 ? number & other : trial % 4 == 1 ? number | other : number);
        if (heights.pieces() >= 22) continue;
        const Side mover = random.pick(both_sides);
        const Move move{.to = spot_at(random.below(kaos::square_count))};
        const KaosTransition::Walk walk = KaosTransition(heights, mover, index_of(move.to))
                                              .walk(table.data(), mover == Side::X, copy.data());
        std::vector lines{walk.line};
        while (lines.size() << bits_within_line < std::size_t{1} << heights.pieces())
            lines.push_back(lines.back() + walk.steps[std::countr_zero(lines.size())]);
        for (int sample = 0; sample < 20; ++sample) {
            const auto before = static_cast<Colouring>(random.below(1 << heights.pieces()));
            const Colouring after =
                colouring_of(position_of(24, heights, before, mover).after(move), Side::X);
            REQUIRE(has_bit(lines[before >> bits_within_line], before % (1 << bits_within_line)) ==
                    has_bit(table.data(), after));
        }
    }
}

TEST_CASE("the solver says what memory it needs, and refuses without it") {
    CHECK(memory_to_solve(12) < 8'000'000'000);
    CHECK_THROWS_WITH_AS(memory_to_solve(13), "pieces must be from 4 to 12, not 13", Error);
    CHECK_THROWS_WITH_AS(require_memory(6'400'000'000, 512'000'000),
                         "solving needs 6.4 GB of memory, but only 512 MB is available", Error);

    const test::Scratch root;
    const auto write = [&](std::string_view name, std::string_view text) {
        fs::create_directories((root / name).parent_path());
        root.put(name, text);
    };
    write("proc/meminfo", "MemTotal: 9000 kB\nMemAvailable: 4000 kB\n");
    CHECK(available_memory(root.folder()) == 4'096'000);
    write("proc/self/cgroup", "0::/user/job\n");
    write("sys/fs/cgroup/user/job/memory.max", "max\n");
    write("sys/fs/cgroup/user/memory.max", "3000000\n");
    write("sys/fs/cgroup/user/memory.stat", "anon 1000000\nfile 500000\n");
    CHECK(available_memory(root.folder()) == 2'000'000);
    write("proc/self/cgroup", "5:cpu:/job\n4:memory:/job\n");
    write("sys/fs/cgroup/memory/job/memory.limit_in_bytes", "1500000\n");
    CHECK(available_memory(root.folder()) == 1'500'000);
    write("proc/self/cgroup", "4:cpu,memory:/job\n");
    CHECK(available_memory(root.folder()) == 1'500'000);
    write("proc/self/cgroup", "0::/pod.slice:containerd:7f\n");
    write("sys/fs/cgroup/pod.slice:containerd:7f/memory.max", "700000\n");
    CHECK(available_memory(root.folder()) == 700'000);
}

TEST_SUITE("threads") {
    TEST_CASE("the solver finds the known values for 6 pieces") {
        KaosProgress last;
        const KaosSolution solution =
            solve_kaos(6, [&](const KaosProgress& progress) { last = progress; }).value();
        CHECK(solution.positions == 10'214'749);
        CHECK(solution.wins == 8'123'945);
        CHECK(solution.losses == 2'090'804);
        CHECK(solution.draws == 0);
        CHECK(solution.winner == Side::X);
        CHECK(solution.plies == 11);
        CHECK(last.decided == solution.positions);

        const auto searched = [](const kaos::Position& position, bool all_moves) {
            return analyze(History(Position(position), false), {.all_moves = all_moves}).moves;
        };
        CHECK(searched(solution.longest_win, false).front().score ==
              Score{Score::Kind::Win, 0, solution.longest_win_plies, true});
        for (const ScoredMove& move : searched(kaos::Position(6), true))
            CHECK(solution.first_moves[index_of(move.move.to)] == move.score);
    }

    TEST_CASE("the solver stops on request") {
        std::stop_source stop;
        CHECK_FALSE(solve_kaos(
            4, [&](const KaosProgress&) { stop.request_stop(); }, stop.get_token()));
    }
}
