// Makes the Kaos network and opening book from the exact solution. It solves Kaos first, unless the table of
// distances exists.
#include <cmath>
#include <deque>
#include <iostream>
#include <set>

#include "engine/kaos/book.hpp"
#include "tools/kaos_trainer.hpp"
#include "tools/tool.hpp"

namespace millstack::tools {
namespace {

using namespace engine;

constexpr std::size_t book_positions = 90'000;
constexpr int complete_plies = 4;

/// The book has every position of the first few plies. After that, until it is full, it follows the winner's
/// best move and all of the loser's moves.
std::string make_book(const Distances& truth) {
    std::vector<std::pair<kaos::Position, BookEntry>> entries;
    std::set<std::uint64_t> seen;
    std::deque<std::pair<kaos::Position, int>> waiting{{kaos::Position(), 0}};
    for (; !waiting.empty() && entries.size() < book_positions; waiting.pop_front()) {
        const auto [position, ply] = waiting.front();
        const BookEntry entry{truth.best_moves(position).front(), truth.value(position)};
        if (!is_proven(entry.value) || !seen.insert(KaosBoard(position).view_key()).second) continue;
        entries.emplace_back(position, entry);
        for (const Move& move : position.moves()) {
            if (ply < complete_plies || is_loss(entry.value) || move == entry.best)
                waiting.emplace_back(position.after(move), ply + 1);
        }
    }
    std::cout << "the book reaches ply " << waiting.front().second << std::endl;
    return book_bytes(entries);
}

std::string make_network(const Distances& truth, int millions) {
    constexpr std::size_t million = 1'000'000;
    Random random(1);
    const std::vector<KaosSample> samples = kaos_samples(truth, million * std::max(millions / 6, 1), random);
    KaosTrainer trainer;
    for (int done = 0; done < millions; ++done) {
        const float rate = 0.04F * static_cast<float>(millions - done) / static_cast<float>(millions);
        const double error =
            trainer.learn(std::span(samples).subspan(done * million % samples.size(), million), rate);
        if (done % 10 == 9)
            std::cout << done + 1 << " million samples: error " << std::sqrt(error) << std::endl;
    }
    return trainer.bytes();
}

void distil(Arguments arguments) {
    const int millions = positive_number(arguments[1]);
    const std::filesystem::path folder = arguments[2];
    std::filesystem::create_directories(folder);
    const Distances truth(kaos::most_pieces, arguments[0], std::cout);
    write_file(folder / "kaos-book.bin", make_book(truth));
    write_file(folder / "kaos-network.bin", make_network(truth, millions));
}

}  // namespace
}  // namespace millstack::tools

int main(int argc, char** argv) {
    return millstack::tools::run(argc, argv, 3, "distil_kaos TABLE MILLIONS-OF-SAMPLES FOLDER",
                                 millstack::tools::distil);
}
