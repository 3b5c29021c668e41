#include "morris_audit.hpp"

#include <fstream>
#include <set>

#include "engine/morris/builtin_tablebase.hpp"
#include "engine/morris/node.hpp"
#include "match.hpp"
#include "millstack/controller/players/stored_solution.hpp"
#include "millstack/engine/review.hpp"
#include "millstack/rules/morris/indexing.hpp"
#include "millstack/rules/notation.hpp"
#include "millstack/solver/store.hpp"
#include "millstack/support/text.hpp"
#include "tools/morris_samples.hpp"

namespace millstack::benchmark {

using namespace engine;

namespace {

/// Half have all pieces placed. The others are of any ply of the placing.
Position any_position(const morris::Rules& rules, Random& random) {
    const morris::Stage when{random.below(2) == 0 ? 0 : 1 + random.below(2 * morris::nine_men)};
    const Side mover = both_sides[random.below(2)];
    PerSide<int> hands;
    PerSide<morris::Points> stones;
    for (const Side side : both_sides) {
        hands[side] = side == mover ? when.mover_hand() : when.other_hand();
        const morris::PieceRange counts(hands[side], morris::nine_men);
        for (const int count = counts.fewest + random.below(counts.most - counts.fewest + 1);
             std::popcount(stones[side]) < count;)
            stones[side] |= morris::bit(spot_at(random.below(morris::point_count))) & ~stones[opponent(side)];
    }
    return Position(morris::Position(rules, stones, hands, mover));
}

}  // namespace

void check_by_minimax(const Position& start, int count) {
    const auto solution = solution_of(start);
    std::array<int, 3> results{};
    int wrong = 0;
    for (Random random(1); count > 0; --count) {
        const Position position = any_position(start.get_if<morris::Position>()->rules(), random);
        Result best = Result::Loss;
        for (const Move& move : position.moves())
            best = std::max(best, -solution->probe(position.after(move)).value());
        ++results[static_cast<int>(best) + 1];
        wrong += solution->probe(position) != best ? 1 : 0;
    }
    print_line("{} wins, {} draws and {} losses, of which {} are wrong", results[2], results[1], results[0],
               wrong);
}

void check_against(const Position& start, const std::filesystem::path& file) {
    const auto solution = solution_of(start);
    std::ifstream lines(file);
    std::string line;
    std::getline(lines, line);
    int agreeing = 0;
    int count = 0;
    for (; std::getline(lines, line); ++count) {
        const Position position = Position::parse(start.game(), split(line, '\t').front(), start.variant());
        agreeing += "LDW"[static_cast<int>(solution->probe(position).value()) + 1] == line.back() ? 1 : 0;
    }
    print_line("{} of {} agree", agreeing, count);
}

void count_traps(const Position& start, const Contestant& player, int games) {
    const auto solution = solution_of(start);
    int lost = 0;
    int mistakes = 0;
    for (int game = 0; game < games; ++game) {
        Random random(scramble(game));
        History history(start, true);
        while (history.length() < 2) {
            history.push(random.pick(history.position().moves()));
            if (solution->probe(history.position()) != Result::Draw) history.pop();
        }
        bool has_erred = false;
        while (!history.outcome()) {
            const Position before = history.position();
            const bool tested = before.to_move() == both_sides[game % 2];
            history.push(tested ? player(history, random)
                                : perfect_move(solution.get(), history, random.next()));
            // The solution knows no draw rules, so it may call the last position of a drawn game lost.
            const bool is_drawn = history.outcome() ? !history.outcome()->winner
                                                    : solution->probe(history.position()) == Result::Draw;
            if (has_erred || is_drawn) continue;
            has_erred = true;
            fmt::print(stderr, "a mistake at ply {}, from {}\n", history.length(), before.text());
        }
        mistakes += has_erred ? 1 : 0;
        lost += history.outcome()->winner ? 1 : 0;
        print_line("{} of {} lost, and {} reached a lost position", lost, game + 1, mistakes);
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
        if (wins == 0) fmt::print(stderr, "not won: {}\n", choice.position.text());
    }
    print_line("{} of {} won", won, played);
}

void measure_reviews(const Position& start, int games) {
    const auto solution = solution_of(start);
    // By whether the move changed the result.
    std::array<int, 2> moves{};
    std::array<int, 2> errors{};
    std::array<int, 2> serious{};
    std::chrono::nanoseconds slowest_glance{};
    std::chrono::nanoseconds total{};
    for (int number = 1; number <= games; ++number) {
        Random random(scramble(number));
        const History game = casual_game(start, random, 5);
        Knowledge knowledge;
        const auto started = processor_time();
        review(game, knowledge, nullptr, [&](const ReviewProgress& progress) {
            if (progress.stage == ReviewStage::Glancing)
                slowest_glance = std::max(slowest_glance, processor_time() - started);
        });
        total += processor_time() - started;
        int ply = 0;
        for (const Judgement& judged : judgements_of(game, knowledge)) {
            const bool changes =
                solution->probe(game.positions()[ply]) != -*solution->probe(game.positions()[ply + 1]);
            ++moves[changes];
            errors[changes] += judged.is_error() ? 1 : 0;
            serious[changes] += judged.verdict >= Verdict::Mistake ? 1 : 0;
            if (changes ? !judged.is_error() : judged.verdict >= Verdict::Mistake) {
                fmt::print(stderr, "game {}, ply {}: {}, from {} to {}\n", number, ply + 1,
                           name_of(judged.verdict), describe(judged.best_score),
                           describe(judged.played_score));
            }
            ++ply;
        }
    }
    print_line("marked {} of {} moves that changed the result, and {} of {} others", errors[1], moves[1],
               errors[0], moves[0]);
    print_line("{} of {} mistakes and blunders kept the result", serious[0], serious[0] + serious[1]);
    print_line("first verdicts took at most {} ms, and a review {} ms on average",
               slowest_glance / std::chrono::milliseconds(1), total / std::chrono::milliseconds(games));
}

void time_answers(const Position& start, int games) {
    controller::StoredSolution(start).require(start);
    std::array<std::chrono::nanoseconds, 2> longest{};
    const auto time = [&](std::size_t kind, const auto& work) {
        const auto started = processor_time();
        Knowledge none;
        work(none, controller::StoredSolution(start));
        longest[kind] = std::max(longest[kind], processor_time() - started);
    };
    int positions = 0;
    for (Random random(3); games > 0; --games) {
        const History game = casual_game(start, random);
        for (int ply = 0; ply < game.length(); ++ply, ++positions) {
            const History so_far = game.prefix(ply);
            time(0, [&](Knowledge& none, const Tablebase& solution) { hint(so_far, none, &solution); });
            time(1, [&](Knowledge& none, const Tablebase& solution) {
                judge(so_far, game.moves()[ply], none, &solution);
            });
        }
    }
    print_line("in {} positions, the slowest hint took {} ms, and the slowest judgement {} ms", positions,
               longest[0] / std::chrono::milliseconds(1), longest[1] / std::chrono::milliseconds(1));
}

std::shared_ptr<const Tablebase> solution_of(const Position& start) {
    controller::StoredSolution(start).require(start);
    return solver::open_morris_store(controller::solution_folder(), start.get_if<morris::Position>()->rules(),
                                     200'000'000);
}

History casual_game(const Position& start, Random& random, int strongest) {
    const PerSide<Level> levels{Level{3 + random.below(strongest - 2)},
                                Level{3 + random.below(strongest - 2)}};
    History game(start, true);
    while (game.length() < 2) game.push(random.pick(game.position().moves()));
    while (!game.outcome()) game.push(choose_move(game, levels[game.position().to_move()], random.next()));
    return game;
}

void find_choices(const Position& start, int count, const std::filesystem::path& file) {
    const auto solution = solution_of(start);
    std::array<int, 2> wanted{count, count};  // Draws and wins.
    std::set<rings::Bits> seen;
    std::string text;
    for (Random random(4); wanted != std::array{0, 0};) {
        const History game = casual_game(start, random);
        for (const Position& position : game.positions()) {
            const MorrisView view = node_of(*position.get_if<morris::Position>()).view();
            if (!tools::is_held_out(view) || BuiltinTablebase::covers(view)) continue;
            const Result result = solution->probe(position).value();
            const bool wins = result == Result::Win;
            if (result == Result::Loss || wanted[wins] == 0) continue;
            std::vector<Move> keeping = position.moves();
            const std::size_t moves = keeping.size();
            std::erase_if(keeping,
                          [&](const Move& move) { return solution->probe(position.after(move)) != -result; });
            if (3 * keeping.size() > moves || !seen.insert(rings::canonical(view.pieces)).second) continue;
            --wanted[wins];
            text += fmt::format("{} | {} | {}\n", wins ? 'W' : 'D', position.text(),
                                moves_text(start.game(), keeping));
        }
    }
    tools::write_output(file, text);
}

std::vector<MorrisChoice> load_choices(const Position& start, const std::filesystem::path& file) {
    std::ifstream lines(file);
    std::vector<MorrisChoice> choices;
    for (std::string line; std::getline(lines, line);) {
        const std::vector<std::string_view> fields = split(line, '|');
        MorrisChoice choice{Position::parse(start.game(), fields.at(1), start.variant()),
                            line.front() == 'W'};
        for (const std::string_view word : words_of(fields.at(2)))
            choice.keeping.push_back(find_move(choice.position, word).value());
        choices.push_back(choice);
    }
    if (choices.empty()) throw Error(fmt::format("there are no positions in {}", file.string()));
    return choices;
}

void measure_keeping(const std::vector<MorrisChoice>& choices, const Contestant& player) {
    std::array<int, 2> asked{};
    std::array<int, 2> kept{};
    Random random(1);
    for (const MorrisChoice& choice : choices) {
        const bool keeps =
            std::ranges::count(choice.keeping, player(History(choice.position, true), random)) > 0;
        ++asked[choice.wins];
        kept[choice.wins] += keeps ? 1 : 0;
        if (!keeps)
            fmt::print(stderr, "missed the {} in {}\n", choice.wins ? "win" : "draw", choice.position.text());
    }
    print_line("kept {} of {} wins, and {} of {} draws", kept[1], asked[1], kept[0], asked[0]);
}

}  // namespace millstack::benchmark
