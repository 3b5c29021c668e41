#include "millstack/solver/morris.hpp"

#include <doctest/doctest.h>

#include <unordered_map>

#include "engine/morris/builtin_tablebase.hpp"
#include "engine/morris/node.hpp"
#include "solved.hpp"
#include "solver/morris/retrograde.hpp"

using namespace millstack;
using namespace millstack::engine;
using namespace millstack::solver;
using namespace millstack::test;

namespace {

constexpr std::array both_rules{&morris::classic, &morris::standard};

Result solved_result(const MorrisRetrograde& solver, const morris::Position& position) {
    if (position.outcome()) return Result::Loss;
    const morris::RelativePosition relative = morris::RelativePosition::of(position).value();
    if (solver.wins().has(relative.mover, relative.other)) return Result::Win;
    return solver.losses().has(relative.other, relative.mover) ? Result::Loss : Result::Draw;
}

/// Solves all that can follow a position by the game's own rules, one position at a time.
class NaiveSolver {
public:
    struct Known {
        morris::Position position;
        Result result = Result::Draw;
        int open_moves = 0;
        std::vector<int> parents;
    };

    explicit NaiveSolver(const morris::Position& start) {
        std::vector<int> decided;
        number(start);
        for (int index = 0; index < std::ssize(known); ++index) {
            const morris::Position position = known[index].position;
            for (const Move& move : position.moves()) {
                const int child = number(position.after(move));
                known[child].parents.push_back(index);
                ++known[index].open_moves;
            }
            if (known[index].open_moves > 0) continue;
            known[index].result = Result::Loss;
            decided.push_back(index);
        }
        while (!decided.empty()) {
            const Known& child = known[decided.back()];
            decided.pop_back();
            for (const int parent : child.parents) {
                Known& one = known[parent];
                if (one.result != Result::Draw || (child.result == Result::Win && --one.open_moves > 0))
                    continue;
                one.result = -child.result;
                decided.push_back(parent);
            }
        }
    }

    std::vector<Known> known;

private:
    int number(const morris::Position& position) {
        const MorrisView view = node_of(position).view();
        const rings::Bits key = rings::canonical(view.pieces) | rings::Bits(view.mover.hand + view.other.hand)
                                                                    << 56;
        const auto [found, is_new] = numbers_.emplace(key, known.size());
        if (is_new) known.push_back({position});
        return found->second;
    }

    std::unordered_map<rings::Bits, int> numbers_;
};

morris::Position scattered(const morris::Rules& rules, morris::Stage stage, int pieces, Random& random) {
    const PerSide<int> hands{stage.mover_hand(), stage.other_hand()};
    PerSide<morris::Points> points;
    for (const Side side : both_sides) {
        const morris::PieceRange counts(hands[side], pieces);
        const int count = std::max(counts.most - random.below(4) / 3, counts.fewest);
        // Often in a mill, where the two rules differ.
        if (const auto line = morris::points_of(random.pick(morris::plain_board.lines()));
            count >= 3 && random.below(3) == 0 && (line & points[opponent(side)]) == 0)
            points[side] = line;
        while (std::popcount(points[side]) < count)
            points[side] |= morris::bit(spot_at(random.below(morris::point_count))) & ~points[opponent(side)];
    }
    return morris::Position(rules, points, hands);
}

}  // namespace

TEST_CASE("a bit table has a subtable for each canonical set, and an index names each other point") {
    for (int size = 0; size <= morris::nine_men; ++size) {
        CHECK(words_before(size + 1) - words_before(size) ==
              morris::canonical_sets(size).size() * subtable_words(size));
    }
    CHECK(morris::squeezed(0b1010010, 0b0100101) == 0b1101);
    CHECK(morris::spread(0b1101, 0b0100101) == 0b1010010);
}

TEST_CASE("with three pieces a side, every position has the result that a naive solver gives it" *
          doctest::skip(sanitized)) {
    for (const morris::Rules* row : both_rules) {
        const morris::Rules& rules = *row;
        const NaiveSolver naive(morris::Position(rules, {}, {3, 3}));
        CHECK(naive.known.size() > 190'000);
        MorrisRetrograde solver(rules, 3);
        solver.solve_sliding(3);
        for (int in_hand = 0; in_hand <= 6; ++in_hand) {
            if (in_hand > 0) solver.step_back();
            CHECK(std::ranges::count_if(naive.known, [&](const NaiveSolver::Known& known) {
                      const morris::Position& position = known.position;
                      return position.hand(Side::X) + position.hand(Side::O) == in_hand &&
                             solved_result(solver, position) != known.result;
                  }) == 0);
        }
    }
}

TEST_CASE(
    "with four pieces a side, the counts are an independent solver's, and each result follows from its "
    "moves" *
    doctest::skip(sanitized)) {
    const std::array<std::vector<EndingCount>, 2> expected{{{{3, 3, 2'691'920, 1'442'092, 635'704},
                                                             {3, 4, 12'113'640, 2'578'568, 9'501'944},
                                                             {4, 3, 12'113'640, 11'337'332, 766'596},
                                                             {4, 4, 51'482'970, 33'448'993, 15'698'913}},
                                                            {{3, 3, 2'691'920, 2'232'160, 455'648},
                                                             {3, 4, 12'113'640, 1'629'336, 0},
                                                             {4, 3, 12'113'640, 1'201'560, 48'720},
                                                             {4, 4, 51'482'970, 2'456, 339}}}};
    Random random(1);
    for (const morris::Rules* row : both_rules) {
        const morris::Rules& rules = *row;
        MorrisRetrograde solver(rules, 4);
        solver.solve_sliding(3);
        solver.solve_sliding(4);
        CHECK(count_endings(solver) == expected[rules.flying ? 1 : 0]);
        for (morris::Stage stage; stage.in_hand <= 8; ++stage.in_hand) {
            std::vector<std::pair<morris::Position, Result>> by_minimax;
            for (int trial = 0; trial < 1500; ++trial) {
                auto& [position, best] =
                    by_minimax.emplace_back(scattered(rules, stage, 4, random), Result::Loss);
                for (const Move& move : position.moves())
                    best = std::max(best, -solved_result(solver, position.after(move)));
            }
            if (stage.in_hand > 0) solver.step_back();
            for (const auto& [position, best] : by_minimax) {
                CHECK(solved_result(solver, position) == best);
                if (stage.in_hand == 0)
                    CHECK(builtin_tablebase(rules).result_of(node_of(position).view()) == best);
            }
        }
    }
}

TEST_CASE("on a subtable of any size, the AVX2 code and the portable code find what the rules give") {
    Random random(2);
    for (int trial = 0; trial < 24; ++trial) {
        const morris::Rules& rules = *both_rules[trial % 2];
        const DefenderBoard board(random.pick(morris::canonical_sets(6 + trial / 2 % 4)));
        std::vector<BitWord> later(subtable_words(board.attackers()));
        for (BitWord& word : later) word = random.next() & random.next() & random.next();
        std::vector<BitWord> wins(later.size());
        std::ranges::transform(later, wins.begin(), std::bit_not());

        MoveGenerator narrow(rules, false);
        MoveGenerator wide(rules, has_avx2());
        for (MoveGenerator* generator : {&narrow, &wide}) {
            generator->begin(board, morris::point_count);
            generator->escape_quietly(MoveGenerator::MoveKind::Slide, wins.data());
        }
        CHECK(std::ranges::equal(narrow.found(), wide.found()));
        for (int sample = 0; sample < 200; ++sample) {
            const auto index = static_cast<Index>(random.next() >> (64 - board.index_bits()));
            const int defenders = std::popcount(index);
            if (defenders <= morris::fewest_pieces || defenders > morris::nine_men) continue;
            const MorrisNode node(
                MorrisView::of({morris::spread(index, board.attacker()), board.attacker()}, rules));
            auto moves = node.moves();
            const bool escapes = std::ranges::any_of(moves, [&](const Candidate& move) {
                const auto moved = static_cast<rings::Set>(node.after(move.code).view().pieces >> 32);
                return !MorrisNode::move_of(move.code).take &&
                       has_bit(later.data(), morris::squeezed(moved, board.attacker()));
            });
            CHECK(has_bit(narrow.found().data(), index) == escapes);
        }

        rings::for_each(board.free_points(), [&](int point) {
            const Transition transition = board.transition(board.attacker() & -board.attacker(), 1U << point);
            for (MoveGenerator* generator : {&narrow, &wide}) {
                generator->begin(board, morris::point_count);
                generator->attack(transition, later.data());
            }
            CHECK(std::ranges::equal(narrow.found(), wide.found()));
        });
    }
}

TEST_CASE("solving Morris stops on request, and then keeps nothing" * doctest::test_suite("threads")) {
    const Scratch folder;
    std::stop_source stop;
    std::vector<MorrisProgress> reports;
    const auto report = [&](const MorrisProgress& progress) {
        reports.push_back(progress);
        if (reports.size() == 3) stop.request_stop();
    };
    CHECK_FALSE(solve_morris({.pieces = 3, .keep_in = folder.folder()}, report, stop.get_token()));
    CHECK(folder.listing() == "");
    CHECK(reports.front().activity == "Wins with 3 pieces, once all are placed");
    CHECK(std::ranges::is_sorted(reports, {}, &MorrisProgress::done));
}

TEST_CASE("a whole solve is promised to fit in 6 GB of memory and 1.5 GB of disk") {
    CHECK(cost_of({}).memory < 6'000'000'000);
    CHECK(cost_of({}).disk == 0);
    CHECK(cost_of({.keep_in = "."}).disk <= 1'500'000'000);
    CHECK_THROWS_WITH_AS(cost_of({.pieces = 2}), "pieces must be from 3 to 9, not 2", Error);
}
