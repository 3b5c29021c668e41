#include <doctest/doctest.h>
#include <sys/wait.h>

#include <csignal>
#include <set>

#include "engine/reviews.hpp"
#include "millstack/rules/morris/indexing.hpp"
#include "millstack/solver/store.hpp"
#include "solved.hpp"
#include "solver/store/writer.hpp"

using namespace millstack;
using namespace millstack::engine;
using namespace millstack::solver;
using namespace millstack::test;

namespace {

std::shared_ptr<const Tablebase> store_in(const std::filesystem::path& folder) {
    return open_morris_store(folder, morris::classic);
}

Position three_in_hand() {
    return morris_at(".../.../.../....../.../.../... X 3 3");
}

Score::Kind kind_of(Result result) {
    return result == Result::Win    ? Score::Kind::Win
           : result == Result::Loss ? Score::Kind::Loss
                                    : Score::Kind::Draw;
}

}  // namespace

TEST_CASE("each result in a store follows from those of its moves, however small the cache") {
    const auto store = open_morris_store(three_a_side(), morris::classic, 1'000'000);
    const auto tiny = open_morris_store(three_a_side(), morris::classic, 0);
    std::set<Result> seen;
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        const History game = random_game(three_in_hand(), seed, 12);
        for (const Position& position : game.positions()) {
            Result best = Result::Loss;
            for (const Move& move : position.moves())
                best = std::max(best, -store->probe(position.after(move)).value());
            CHECK(store->probe(position) == best);
            CHECK(tiny->probe(position) == best);
            seen.insert(best);
        }
    }
    CHECK(seen.size() == 3);
}

TEST_CASE("a store answers only for its own game, rules and pieces, and for hands that play leads to") {
    const auto store = store_in(three_a_side());
    CHECK_FALSE(store->probe(Position::start(kaos_game())));
    CHECK_FALSE(store->probe(Position::start(morris_game())));
    CHECK_FALSE(store->probe(morris_at(three_in_hand().text(), "standard")));
    CHECK_FALSE(store->probe(morris_at("XX./.../.../....../.../.../... X 1 3")));
    CHECK(open_morris_store(three_a_side(), morris::standard) == nullptr);
}

TEST_CASE("a store that is cut short, unfinished or under another's name is refused at once") {
    const KeptSolution kept;
    const auto folder = kept.file().parent_path();
    copy_file(kept.file(), folder / "morris-standard-3.solution1");
    CHECK_THROWS_AS(open_morris_store(folder, morris::standard), DamagedStore);
    for (const std::uintmax_t size : {file_size(kept.file()) - 1, std::uintmax_t{16}, std::uintmax_t{0}}) {
        resize_file(kept.file(), size);
        CHECK_THROWS_AS(store_in(folder), DamagedStore);
    }
    rename(kept.file(), kept.file().string() + ".partial");
    CHECK(store_in(folder) == nullptr);
}

TEST_CASE("a changed byte in any part of a block or its entry is noticed, and then nothing is trusted") {
    const Position position = morris_at("XX./O../.../....../O../..X/..O X 0 0");
    const morris::RelativePosition relative =
        morris::RelativePosition::of(*position.get_if<morris::Position>()).value();
    const std::size_t block =
        bit_number_of(morris::arrangement_of(relative.mover, relative.other)) / 64 / store::block_words;
    const KeptSolution kept;
    std::fstream file(kept.file(), std::ios::in | std::ios::out | std::ios::binary);
    store::BlockEntry entry{};
    const std::uint64_t place = store::BlockEntry::location_of(block);
    file.seekg(static_cast<std::streamoff>(place)).read(reinterpret_cast<char*>(&entry), sizeof entry);
    const auto flip = [&](std::uint64_t offset) {
        const int byte = file.seekg(static_cast<std::streamoff>(offset)).get();
        file.seekp(static_cast<std::streamoff>(offset)).put(static_cast<char>(byte ^ 1)).flush();
    };
    for (const std::uint64_t offset : {place, place + 8, place + 12, entry.offset,
                                       entry.offset + entry.bytes / 2, entry.offset + entry.bytes - 1}) {
        flip(offset);
        const auto store = store_in(kept.file().parent_path());
        CHECK(store->probe(three_in_hand()));
        CHECK_THROWS_AS(store->probe(position), DamagedStore);
        CHECK_THROWS_AS(store->probe(three_in_hand()), DamagedStore);
        flip(offset);
    }
    CHECK(store_in(kept.file().parent_path())->probe(position));
}

TEST_CASE("keeping is refused before any work where it can't be done") {
    const Scratch folder;
    const auto file = folder.put("file", "");
    CHECK_THROWS_WITH_AS(solve_morris({.pieces = 3, .keep_in = file / "below"}),
                         doctest::Contains("can't keep the solution in"), Error);
}

TEST_CASE("a solve that is killed leaves nothing, or nothing after the next look") {
    const Scratch folder;
    const pid_t child = ::fork();
    if (child == 0) {
        const store::Writer writer(folder.folder(), {&morris::classic, 3});
        ::raise(SIGKILL);
    }
    ::waitpid(child, nullptr, 0);
    folder.put("morris-classic-9.solution1.partial", "as release 1.1 left it");
    for (const auto& file : std::filesystem::directory_iterator(folder.folder()))
        last_write_time(file, std::filesystem::file_time_type::clock::now() - std::chrono::minutes(1));
    remove_abandoned_drafts(folder.folder());
    CHECK(folder.listing().empty());
}

TEST_CASE("with a store, every move has its exact result, and the best come first") {
    const auto store = store_in(three_a_side());
    for (const std::string_view text : {slow_win, narrow_draw}) {
        const History history(morris_at(text), true);
        const Analysis analysis = analyze(history, {.depth = 1, .all_moves = true, .tablebase = store.get()});
        REQUIRE(analysis.moves.size() == history.position().moves().size());
        std::vector<Result> results;
        for (const ScoredMove& scored : analysis.moves) {
            results.push_back(-store->probe(history.position().after(scored.move)).value());
            CHECK(scored.score.kind == kind_of(results.back()));
        }
        CHECK(std::ranges::is_sorted(results, std::greater()));
        CHECK(results.front() != results.back());
        CHECK(analysis.moves.front().score.looked_up);
        CHECK(judged_alone(history, analysis.moves.back().move, store.get()).verdict == Verdict::Blunder);
        CHECK_FALSE(judged_alone(history, analysis.moves.front().move, store.get()).is_error());
    }
}

TEST_CASE("the perfect player wins a won game in spite of the draw rules, and holds a drawn one") {
    const auto store = store_in(three_a_side());
    History winning(morris_at(slow_win), true);
    while (!winning.outcome()) winning.push(perfect_move(store.get(), winning, 1));
    CHECK(winning.outcome()->winner == winning.start().to_move());

    History drawn(morris_at(narrow_draw), true);
    while (drawn.length() < 3) drawn.push(perfect_move(store.get(), drawn, 1));
    CHECK(store->probe(drawn.position()) == Result::Draw);

    CHECK_THROWS_AS(perfect_move(store.get(), History(Position::start(morris_game()), true), 1), Error);
    CHECK_THROWS_AS(perfect_move(nullptr, drawn, 1), Error);
}

TEST_CASE("the perfect player fails with a message if only the position after a move can't be read") {
    struct OnlyTheRoot : Tablebase {
        std::optional<Result> probe(const Position& position) const override {
            return position == morris_at(slow_win) ? std::optional(Result::Win) : std::nullopt;
        }
    } const damaged;
    CHECK_THROWS_AS(perfect_move(&damaged, History(morris_at(slow_win), true), 1), Error);
}
