// Makes the Kaos network and opening book from the exact solution. It solves Kaos first, unless the table of
// distances exists.
#include <deque>
#include <set>

#include "engine/kaos/book.hpp"
#include "engine/kaos/chance.hpp"
#include "tools/kaos_samples.hpp"
#include "tools/tool.hpp"
#include "tools/trainer.hpp"

namespace millstack::tools {
namespace {

using namespace engine;

constexpr std::size_t book_positions = 90'000;
constexpr int complete_plies = 4;

/// The book has every position of the first few plies. After that, until it is full, it follows the winner's
/// best move and all of the loser's moves.
std::string make_book(const KaosDistances& solution) {
    std::vector<std::pair<kaos::Position, BookEntry>> entries;
    std::set<std::uint64_t> seen;
    std::deque<std::pair<kaos::Position, int>> waiting{{kaos::Position(solution.pieces()), 0}};
    int deepest = 0;
    for (; !waiting.empty() && entries.size() < book_positions; waiting.pop_front()) {
        const auto [position, ply] = waiting.front();
        if (position.outcome()) continue;
        const BookEntry entry{solution.best_moves(position).front(), solution.value(position)};
        if (!is_proven(entry.value) || !seen.insert(KaosBoard(position).view_key()).second) continue;
        entries.emplace_back(position, entry);
        deepest = ply;
        for (const Move& move : position.moves()) {
            if (ply < complete_plies || is_loss(entry.value) || move == entry.best)
                waiting.emplace_back(position.after(move), ply + 1);
        }
    }
    print_line("the book reaches ply {}", deepest);
    return book_bytes(entries);
}

/// Trains on `count` samples. Each is used three or four times.
std::string make_network(const KaosDistances& solution, std::size_t count) {
    const auto example_of = [](const KaosSample& sample) {
        const auto chance = static_cast<float>(kaos_scale::chance_of(static_cast<Value>(sample.value)));
        return Trainer<KaosNetwork>::Example{
            .inputs = sample.inputs(), .targets = {chance}, .importance = {1}};
    };
    Random random(1);
    const std::vector<KaosSample> samples = kaos_samples(solution, count * 2 / 7, random);
    return trained_network<KaosNetwork>(std::span(samples), count, 1, example_of);
}

/// A trial has four pieces a side, and counts its samples in thousands instead of millions.
void distil(Arguments arguments, bool trial) {
    const std::size_t count = positive_number(arguments[1]) * std::size_t{trial ? 1'000U : 1'000'000U};
    const std::filesystem::path folder = arguments[2];
    if (trial) require_empty_for_trial(folder);
    std::filesystem::create_directories(folder);
    const KaosDistances solution(trial ? kaos::fewest_pieces : kaos::most_pieces, arguments[0]);
    write_output(folder / "kaos-book.bin", make_book(solution));
    write_output(folder / "kaos-network.bin", make_network(solution, count));
}

}  // namespace
}  // namespace millstack::tools

int main(int argc, char** argv) {
    using namespace millstack::tools;
    const bool trial = take_trial_flag(argc, argv);
    return run(argc, argv, 3, "distil_kaos TABLE MILLIONS-OF-SAMPLES FOLDER [--trial]",
               [trial](Arguments arguments) { distil(arguments, trial); });
}
