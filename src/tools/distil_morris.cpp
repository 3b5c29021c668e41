// Makes the built-in tablebases, the drawing puzzles and the networks of Morris from its exact solutions. The
// solutions and the samples are kept in a work folder, and reused by later runs.
#include <algorithm>
#include <fstream>

#include "engine/morris/builtin_tablebase.hpp"
#include "engine/morris/network.hpp"
#include "millstack/engine/engine.hpp"
#include "millstack/engine/puzzles.hpp"
#include "millstack/rules/notation.hpp"
#include "millstack/solver/morris.hpp"
#include "solver/resources.hpp"
#include "solver/store/reader.hpp"
#include "tools/morris_samples.hpp"
#include "tools/tool.hpp"
#include "tools/trainer.hpp"

namespace millstack::tools {
namespace {

using namespace engine;
using namespace solver;
namespace fs = std::filesystem;

constexpr std::array both_rules{&morris::classic, &morris::standard};

using Solution = std::unique_ptr<const store::Reader>;

/// The size of a run, and the folder for its solutions and samples.
struct Job {
    fs::path work;
    int pieces = morris::nine_men;
    std::size_t sample_unit = 1'000'000;
    int puzzle_games = 2000;
};

std::string file_name(const morris::Rules& rules, std::string_view ending) {
    return fmt::format("morris-{}-{}", morris::Position(rules).variant(), ending);
}

/// The name has the number of pieces, so that a real run never reuses the samples of a trial.
fs::path samples_file(const Job& job, const morris::Rules& rules) {
    return job.work / file_name(rules, fmt::format("{}.samples", job.pieces));
}

/// Solves the game first, if the work folder does not have its solution.
Solution open_solution(const Job& job, const morris::Rules& rules, std::size_t cache_bytes) {
    const store::Layout layout{&rules, job.pieces};
    if (!exists(job.work / layout.file_name())) solve_morris({&rules, job.pieces, job.work});
    return std::make_unique<store::Reader>(job.work / layout.file_name(), layout, cache_bytes);
}

std::string tablebase_bytes(const store::Reader& solution) {
    const store::Layout layout = solution.layout();
    return BuiltinTablebase::bytes_of([&](const morris::RelativePosition& position) {
        // A trial's solution does not reach the positions with more pieces.
        return position.most_pieces() > layout.pieces ? Result::Draw
                                                      : solution.result_of(position.position(*layout.rules));
    });
}

constexpr std::size_t puzzles_per_grade = 3;  // For each of the rules.

/// The most moves that the opponent needs after a wrong move, in a puzzle of each grade.
constexpr std::array longest_of_grade{3, 4, 5};

struct Hold {
    Position position;
    Move solution;
    int moves;
    int interest;
};

/// The position as a puzzle, if only one move draws and every other loses soon enough for the puzzle to show
/// how.
std::optional<Hold> hold_in(const Position& position, const Tablebase& solution) {
    const std::vector<Move> moves = position.moves();
    const auto holds = [&](const Move& move) { return solution.probe(position.after(move)) != Result::Win; };
    if (moves.size() < 5 || solution.probe(position) != Result::Draw ||
        std::ranges::count_if(moves, holds) != 1)
        return std::nullopt;
    Hold hold{position, *std::ranges::find_if(moves, holds), 1, 0};
    if (hold.solution.take) return std::nullopt;  // A capture is the first thing that anyone tries.
    for (const Move& move : moves) {
        while (move != hold.solution && winning_moves(position.after(move), hold.moves).empty()) {
            if (++hold.moves > longest_of_grade.back()) return std::nullopt;
        }
    }
    // A puzzle is more interesting if level 3 often misses it, and if the board is full.
    for (std::uint64_t seed = 0; seed < 8; ++seed)
        hold.interest += choose_move(History(position, false), {3}, seed) != hold.solution ? 1 : 0;
    hold.interest +=
        morris::point_count - static_cast<int>(std::ranges::count(position.board_state().stacks, Stack()));
    return hold;
}

/// Takes at most one puzzle from each game, so that no two are alike. The most interesting are first.
std::vector<Hold> holds_in_games(const store::Reader& solution, int games) {
    std::vector<Hold> found;
    Random random(1);
    for (; games > 0; --games) {
        History history(Position(solution.layout().start()), true);
        std::optional<Hold> hold;
        while (!hold && !history.outcome()) {
            hold = hold_in(history.position(), solution);
            history.push(choose_move(history, {2 + random.below(2)}, random.next()));
        }
        if (hold && hold->moves > 1) found.push_back(*hold);
    }
    std::ranges::stable_sort(found, std::greater(), &Hold::interest);
    return found;
}

/// The asset with the puzzles in which only one move holds the draw, from `games` games in each solution.
std::string holding_puzzles(const std::vector<Solution>& solutions, int games) {
    std::array<std::string, longest_of_grade.size()> by_grade;
    for (const Solution& solution : solutions) {
        std::array<std::size_t, longest_of_grade.size()> counts{};
        for (const Hold& hold : holds_in_games(*solution, games)) {
            const auto grade =
                std::ranges::lower_bound(longest_of_grade, hold.moves) - longest_of_grade.begin();
            if (++counts[grade] > puzzles_per_grade) continue;
            by_grade[grade] += fmt::format("{} | {} | {} | {} | {}\n", name_of(static_cast<Grade>(grade)),
                                           hold.moves, move_text(morris::Position::game(), hold.solution),
                                           hold.position.variant(), hold.position.text());
        }
    }
    return "# grade | the opponent's moves after a wrong one | solution | variant | position\n" +
           join(by_grade, "");
}

void write_samples(const Job& job, const morris::Rules& rules) {
    if (exists(samples_file(job, rules))) return;
    std::vector<MorrisSample> samples =
        unlabelled_samples(*open_solution(job, rules, 6'500'000'000), 300 * job.sample_unit);
    label({&rules, job.pieces}, samples);
    write_output(samples_file(job, rules),
                 {reinterpret_cast<const char*>(samples.data()), std::span(samples).size_bytes()});
}

std::vector<MorrisSample> read_samples(const fs::path& file) {
    std::vector<MorrisSample> samples(file_size(file) / sizeof(MorrisSample));
    const auto bytes = static_cast<std::streamsize>(std::span(samples).size_bytes());
    if (samples.empty() ||
        !std::ifstream(file, std::ios::binary).read(reinterpret_cast<char*>(samples.data()), bytes))
        throw Error(fmt::format("cannot read the samples in {}: delete that file", file.string()));
    return samples;
}

std::string network_bytes(const Job& job, const morris::Rules& rules, std::size_t count) {
    const auto example_of = [&rules](const MorrisSample& sample) {
        constexpr float half_speed_sweeps = 10;
        const float speed = half_speed_sweeps / (half_speed_sweeps + static_cast<float>(sample.sweep));
        return Trainer<MorrisNetwork>::Example{
            .inputs = network_inputs(sample.view(rules)),
            .targets = {static_cast<float>(sample.wins), static_cast<float>(sample.loses), speed},
            .importance = {1, 1, sample.sweep == 0 ? 0.0F : 3.0F}};
    };
    const std::vector<MorrisSample> samples = read_samples(samples_file(job, rules));
    return trained_network<MorrisNetwork>(std::span(samples), count, 1.5F, example_of);
}

void write_tablebases_and_puzzles(const Job& job, const fs::path& assets) {
    std::vector<Solution> solutions;
    for (const morris::Rules* rules : both_rules) {
        solutions.push_back(open_solution(job, *rules, 1'000'000'000));
        write_output(assets / "engine" / file_name(*rules, "tables.bin"), tablebase_bytes(*solutions.back()));
    }
    write_puzzles(assets / "puzzles/morris-holds.txt", holding_puzzles(solutions, job.puzzle_games));
}

/// A trial has three pieces a side, and counts its samples in units of 300 instead of millions.
void distil(Arguments arguments, bool trial) {
    const Job job = trial ? Job{.work = arguments[0],
                                .pieces = morris::fewest_pieces,
                                .sample_unit = 300,
                                .puzzle_games = 3}
                          : Job{.work = arguments[0]};
    const std::size_t count = positive_number(arguments[1]) * job.sample_unit;
    const fs::path assets = arguments[2];
    if (trial) require_empty_for_trial(assets);
    fs::create_directories(assets / "engine");
    fs::create_directories(assets / "puzzles");
    write_tablebases_and_puzzles(job, assets);

    const auto train = [&](std::size_t index, int /*worker*/) {
        const morris::Rules& rules = *both_rules[index];
        write_samples(job, rules);
        write_output(assets / "engine" / file_name(rules, "network.bin"), network_bytes(job, rules, count));
    };
    parallel_for(both_rules.size(), train, {}, {});
}

}  // namespace
}  // namespace millstack::tools

int main(int argc, char** argv) {
    using namespace millstack::tools;
    const bool trial = take_trial_flag(argc, argv);
    return run(argc, argv, 3, "distil_morris WORK-FOLDER MILLIONS-OF-SAMPLES ASSETS-FOLDER [--trial]",
               [trial](Arguments arguments) { distil(arguments, trial); });
}
