#include "tools/kaos_distances.hpp"

#include <sys/mman.h>

#include <ctime>
#include <utility>

#include "millstack/support/descriptor.hpp"
#include "millstack/support/error.hpp"
#include "millstack/support/random.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "solver/kaos/retrograde.hpp"
#include "tools/tool.hpp"

namespace millstack::tools {
namespace {

using namespace engine;
using namespace solver;

/// A length has this many bits above its low byte.
constexpr int high_bits = 2;

std::shared_ptr<const std::uint8_t> map_file(const std::filesystem::path& path, std::size_t size) {
    if (std::filesystem::file_size(path) != size) {
        throw Error(fmt::format("{} is not the table for this number of pieces", in_quotes(path.string())));
    }
    const Descriptor file(path, O_RDONLY);
    void* memory = file ? mmap(nullptr, size, PROT_READ, MAP_SHARED, file.number(), 0) : MAP_FAILED;
    if (memory == MAP_FAILED) throw Error(fmt::format("cannot read {}", in_quotes(path.string())));
    return {static_cast<const std::uint8_t*>(memory),
            [memory, size](const std::uint8_t*) { munmap(memory, size); }};
}

long processor_seconds() {
    return std::clock() / CLOCKS_PER_SEC;
}

void print(const KaosSolution& solution) {
    print_line("{} positions, {} wins, {} losses, {} draws", solution.positions, solution.wins,
               solution.losses, solution.draws);
    print_line("longest win: {} plies from {}", solution.longest_win_plies, solution.longest_win.text());
    int square = 0;
    for (const Score& score : solution.first_moves) print_line("square {} {}", ++square, describe(score));
    print_line("{} s, {} s of processor time", solution.elapsed.count() / 1000, processor_seconds());
}

}  // namespace

KaosDistances::KaosDistances(int pieces, const std::filesystem::path& file) : pieces_(pieces), starts_{0} {
    for (int on_board = 0; on_board <= 2 * pieces - 3; ++on_board) {
        Ranking ranking{indices_with(on_board, on_board - (pieces - 1), pieces - 2), {0}};
        for (const BitWord word : ranking.possible)
            ranking.before.push_back(ranking.before.back() + std::popcount(word));
        rankings_.push_back(ranking);
    }
    for (int number = 0; number < HeightMap::count; ++number) {
        const int on_board = HeightMap(number).pieces();
        const std::size_t count = on_board < std::ssize(rankings_) ? rankings_[on_board].before.back() : 0;
        starts_.push_back(starts_.back() + (count + 7) / 8 * 8);  // So that no two threads share a byte.
    }
    if (!std::filesystem::exists(file)) solve_into(file);
    bytes_ = map_file(file, high_bit_start(high_bits));
    if (!follows_the_rules())
        throw Error(fmt::format("{} is damaged or out of date: delete it", in_quotes(file.string())));
}

bool KaosDistances::follows_the_rules() const {
    Random random(1);
    for (int game = 0; game < 20; ++game) {
        for (kaos::Position now(pieces_); !now.outcome(); now = now.after(random.pick(now.moves()))) {
            if (value(now) != value(now, best_moves(now).front())) return false;
        }
    }
    return true;
}

std::size_t KaosDistances::index_of(HeightMap heights, Colouring colouring) const {
    const Ranking& ranking = rankings_[heights.pieces()];
    const BitWord earlier = ranking.possible[colouring / 64] & ((BitWord{1} << colouring % 64) - 1);
    return starts_[heights.number()] + ranking.before[colouring / 64] + std::popcount(earlier);
}

std::size_t KaosDistances::high_bit_start(int bit) const {
    return starts_.back() + starts_.back() / 8 * bit;
}

void KaosDistances::solve_into(const std::filesystem::path& file) const {
    const HugePages pages(high_bit_start(high_bits) / sizeof(BitWord) + 1);
    auto* bytes = reinterpret_cast<std::uint8_t*>(pages.words());
    const auto record = [&](int plies, HeightMap heights, std::span<const BitWord> found) {
        if (plies == 1) return;
        Colouring swap_colours = 0;
        thread_local std::vector<BitWord> turned;
        thread_local std::vector<BitWord> scratch;
        if (plies % 2 == 0) {  // These have O to move, so record their mirror images.
            heights = heights.turned();
            swap_colours = (Colouring{1} << heights.pieces()) - 1;
            turned.resize(std::max(turned.size(), found.size()));
            scratch.resize(BitPermutation::scratch_words(2 * pieces_));
            half_turn(heights).permutation_from(heights).apply(found.data(), false, scratch.data(),
                                                               turned.data(), Replace());
            found = {turned.data(), found.size()};
        }
        // Collecting the addresses first lets the processor overlap the scattered writes.
        thread_local std::vector<std::size_t> places;
        places.clear();
        for (Colouring word = 0; word < found.size(); ++word) {
            for (BitWord bits = found[word]; bits != 0; bits &= bits - 1) {
                const Colouring colouring = word * 64 + std::countr_zero(bits);
                if (colouring >> heights.pieces() == 0)
                    places.push_back(index_of(heights, colouring ^ swap_colours));
            }
        }
        for (const std::size_t place : places) bytes[place] = static_cast<std::uint8_t>(plies);
        for (int bit = 0; bit < high_bits; ++bit) {
            if ((plies >> (8 + bit) & 1) == 0) continue;
            for (const std::size_t place : places)
                bytes[high_bit_start(bit) + place / 8] |= static_cast<std::uint8_t>(1 << place % 8);
        }
    };
    int logged = 0;
    const auto report = [&](const KaosProgress& progress) {
        if (progress.sweep_done < 1 || std::exchange(logged, progress.plies) == progress.plies) return;
        print_line("sweep {}: {} undecided after {} s of processor time", progress.plies,
                   progress.positions - progress.decided, processor_seconds());
    };
    print(*solve_kaos(pieces_, record, report, {}));
    write_output(file, {reinterpret_cast<const char*>(bytes), high_bit_start(high_bits)});
}

Value KaosDistances::value(const kaos::Position& position) const {
    if (position.outcome()) return loss_in(0);
    if (position.hand(position.to_move()) == 1) return win_in(1);
    const kaos::Position own = position.to_move() == Side::X ? position : mirrored(position);
    const std::size_t place = index_of(HeightMap(own), colouring_of(own, Side::X));
    int plies = bytes_.get()[place];
    for (int bit = 0; bit < high_bits; ++bit) {
        plies |= (bytes_.get()[high_bit_start(bit) + place / 8] >> place % 8 & 1) << (8 + bit);
    }
    if (plies == 0) return draw_value;
    return plies % 2 == 1 ? win_in(plies) : loss_in(plies);
}

std::vector<Move> KaosDistances::best_moves(const kaos::Position& position) const {
    std::vector<Move> best;
    Value most = -infinite;
    for (const Move& move : position.moves()) {
        const Value worth = value(position, move);
        if (worth > most) best.clear();
        most = std::max(most, worth);
        if (worth == most) best.push_back(move);
    }
    return best;
}

}  // namespace millstack::tools
