#include "morris_audit.hpp"

#include <fstream>
#include <iostream>

#include "engine/morris/sides.hpp"
#include "match.hpp"
#include "millstack/controller/players/stored_solution.hpp"
#include "millstack/engine/review.hpp"
#include "millstack/support/text.hpp"

namespace millstack::benchmark {
namespace {

using namespace engine;

/// Half have all pieces placed. The others are of any ply of the placing.
Position any_position(morris::Rules rules, Random& random) {
    const Stage when{random.below(2) == 0 ? 0 : 1 + random.below(2 * morris::pieces_each)};
    const Side mover = both_sides[random.below(2)];
    PerSide<int> hands;
    PerSide<morris::Points> stones;
    for (const Side side : both_sides) {
        hands[side] = side == mover ? when.mover_hand() : when.other_hand();
        const OnBoard counts(hands[side], morris::pieces_each);
        for (const int count = counts.fewest + random.below(counts.most - counts.fewest + 1);
             std::popcount(stones[side]) < count;)
            stones[side] |= morris::bit(spot_at(random.below(morris::point_count))) & ~stones[opponent(side)];
    }
    return Position(morris::Position(rules, stones, hands, mover));
}

}  // namespace

void check_by_minimax(const Position& start, int count) {
    const auto truth = solution_of(start);
    std::array<int, 3> results{};
    int wrong = 0;
    for (Random random(1); count > 0; --count) {
        const Position position = any_position(as_morris(start)->rules(), random);
        Result best = Result::Loss;
        for (const Move& move : position.moves())
            best = std::max(best, -truth->probe(position.after(move)).value());
        ++results[static_cast<int>(best) + 1];
        wrong += truth->probe(position) != best ? 1 : 0;
    }
    std::cout << results[2] << " wins, " << results[1] << " draws and " << results[0] << " losses, of which "
              << wrong << " are wrong\n";
}

void check_against(const Position& start, const std::filesystem::path& file) {
    const auto truth = solution_of(start);
    std::ifstream lines(file);
    std::string line;
    std::getline(lines, line);
    int agreeing = 0;
    int count = 0;
    for (; std::getline(lines, line); ++count) {
        const Position position = Position::parse(start.game(), split(line, '\t').front(), start.variant());
        agreeing += "LDW"[static_cast<int>(truth->probe(position).value()) + 1] == line.back() ? 1 : 0;
    }
    std::cout << agreeing << " of " << count << " agree\n";
}

void count_traps(const Position& start, const Contestant& player, int games) {
    const auto truth = solution_of(start);
    int lost = 0;
    int mistakes = 0;
    for (int game = 0; game < games; ++game) {
        Random random(scramble(game));
        History history(start, true);
        while (history.length() < 2) {
            history.push(random.pick(history.position().moves()));
            if (truth->probe(history.position()) != Result::Draw) history.pop();
        }
        bool has_slipped = false;
        while (!history.outcome()) {
            const Position before = history.position();
            const bool tested = before.to_move() == both_sides[game % 2];
            history.push(tested ? player(history, random)
                                : perfect_move(truth.get(), history, random.next()));
            if (has_slipped || truth->probe(history.position()) == Result::Draw) continue;
            has_slipped = true;
            std::cerr << "a slip at ply " << history.length() << ", from " << before.text() << '\n';
        }
        mistakes += has_slipped ? 1 : 0;
        lost += history.outcome()->winner ? 1 : 0;
        std::cout << lost << " of " << game + 1 << " lost, and " << mistakes << " reached a lost position"
                  << std::endl;
    }
}

void count_finishes(const std::vector<MorrisChoice>& choices, const Contestant& defender, int games) {
    const Contestant perfect = contestant("perfect");
    int played = 0;
    int won = 0;
    for (const MorrisChoice& choice : choices) {
        if (!choice.wins || played == games) continue;
        ++played;
        const int wins = match(choice.position, perfect, defender, 1, 0).score.wins;
        won += wins;
        if (wins == 0) std::cerr << "not won: " << choice.position.text() << '\n';
    }
    std::cout << won << " of " << played << " won\n";
}

void measure_reviews(const Position& start, int games) {
    const auto truth = solution_of(start);
    std::array<int, 2> judged{};
    std::array<int, 2> marked{};
    for (Random random(2); games > 0; --games) {
        const History game = casual_game(start, random);
        for (int ply = 0; ply < game.length(); ++ply) {
            const bool changes =
                truth->probe(game.positions()[ply]) != -*truth->probe(game.positions()[ply + 1]);
            if (!changes && random.below(20) != 0) continue;
            ++judged[changes];
            marked[changes] +=
                engine::judge(game.prefix(ply), game.moves()[ply], nullptr, nullptr).is_error() ? 1 : 0;
        }
    }
    std::cout << "marked " << marked[1] << " of " << judged[1] << " moves that changed the result, and "
              << marked[0] << " of " << judged[0] << " others\n";
}

void time_answers(const Position& start, int games) {
    controller::StoredSolution(start).require(start);
    std::array<std::chrono::nanoseconds, 2> longest{};
    const auto time = [&](std::size_t kind, const auto& work) {
        const auto started = processor_time();
        work(std::make_unique<controller::StoredSolution>(start));
        longest[kind] = std::max(longest[kind], processor_time() - started);
    };
    int positions = 0;
    for (Random random(3); games > 0; --games) {
        const History game = casual_game(start, random);
        for (int ply = 0; ply < game.length(); ++ply, ++positions) {
            const History so_far = game.prefix(ply);
            time(0, [&](const auto& solution) { hint(so_far, solution.get()); });
            time(1, [&](const auto& solution) { judge(so_far, game.moves()[ply], nullptr, solution.get()); });
        }
    }
    std::cout << "in " << positions << " positions, the slowest hint took "
              << longest[0] / std::chrono::milliseconds(1) << " ms, and the slowest judgement "
              << longest[1] / std::chrono::milliseconds(1) << " ms\n";
}

}  // namespace millstack::benchmark
