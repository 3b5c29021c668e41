#include "tools/distances.hpp"

#include <sys/mman.h>

#include <cstdio>
#include <ctime>
#include <utility>

#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "solver/kaos/tables.hpp"
#include "tools/tool.hpp"

namespace millstack::tools {
namespace {

using namespace engine;
using namespace solver;

constexpr int planes = 2;

std::shared_ptr<const std::uint8_t> map_file(const std::filesystem::path& path, std::size_t size) {
    if (std::filesystem::file_size(path) != size) {
        throw Error(fmt::format("{} is not the table for this number of pieces", in_quotes(path.string())));
    }
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"), std::fclose);
    void* memory = file ? mmap(nullptr, size, PROT_READ, MAP_SHARED, fileno(file.get()), 0) : MAP_FAILED;
    if (memory == MAP_FAILED) throw Error(fmt::format("cannot read {}", in_quotes(path.string())));
    return {static_cast<const std::uint8_t*>(memory),
            [memory, size](const std::uint8_t*) { munmap(memory, size); }};
}

void print(const solver::KaosSolution& solution, std::ostream& log) {
    log << solution.positions << " positions, " << solution.wins << " wins, " << solution.losses
        << " losses, " << solution.draws << " draws\nlongest win: " << solution.longest_win_plies
        << " plies from " << solution.longest_win.text() << '\n';
    int square = 0;
    for (const Score& score : solution.first_moves)
        log << "square " << ++square << ' ' << describe(score) << '\n';
    log << solution.elapsed.count() / 1000 << " s, " << std::clock() / CLOCKS_PER_SEC
        << " s of processor time" << std::endl;
}

}  // namespace

Distances::Distances(int pieces, const std::filesystem::path& file, std::ostream& log)
    : pieces_(pieces), starts_{0} {
    for (int on_board = 0; on_board <= 2 * pieces - 3; ++on_board) {
        Ranking ranking{indices_with(on_board, on_board - (pieces - 1), pieces - 2), {0}};
        for (const Word word : ranking.possible)
            ranking.before.push_back(ranking.before.back() + std::popcount(word));
        rankings_.push_back(ranking);
    }
    for (int number = 0; number < Shape::count; ++number) {
        const int on_board = Shape(number).pieces();
        const std::size_t count = on_board < std::ssize(rankings_) ? rankings_[on_board].before.back() : 0;
        starts_.push_back(starts_.back() + (count + 7) / 8 * 8);  // So that no two threads share a byte.
    }
    if (!std::filesystem::exists(file)) solve_into(file, log);
    bytes_ = map_file(file, plane_start(planes));
}

std::size_t Distances::index_of(Shape shape, Colouring colouring) const {
    const Ranking& ranking = rankings_[shape.pieces()];
    const Word earlier = ranking.possible[colouring / 64] & ((Word{1} << colouring % 64) - 1);
    return starts_[shape.number()] + ranking.before[colouring / 64] + std::popcount(earlier);
}

std::size_t Distances::plane_start(int plane) const {
    return starts_.back() + starts_.back() / 8 * plane;
}

void Distances::solve_into(const std::filesystem::path& file, std::ostream& log) const {
    const Pages pages(plane_start(planes) / sizeof(Word) + 1);
    auto* bytes = reinterpret_cast<std::uint8_t*>(pages.words());
    const auto record = [&](int plies, Shape shape, std::span<const Word> found) {
        if (plies == 1) return;
        Colouring swap_colours = 0;
        thread_local std::vector<Word> turned;
        thread_local std::vector<Word> scratch;
        if (plies % 2 == 0) {  // These have O to move, so record their mirror images.
            shape = shape.turned();
            swap_colours = (Colouring{1} << shape.pieces()) - 1;
            turned.resize(std::max(turned.size(), found.size()));
            scratch.resize(Renaming::scratch_words(2 * pieces_));
            half_turn(shape).renaming_from(shape).apply(found.data(), false, scratch.data(), turned.data(),
                                                        Replace());
            found = {turned.data(), found.size()};
        }
        // Collecting the addresses first lets the processor overlap the scattered writes.
        thread_local std::vector<std::size_t> places;
        places.clear();
        for (Colouring word = 0; word < found.size(); ++word) {
            for (Word bits = found[word]; bits != 0; bits &= bits - 1) {
                const Colouring colouring = word * 64 + std::countr_zero(bits);
                if (colouring >> shape.pieces() == 0)
                    places.push_back(index_of(shape, colouring ^ swap_colours));
            }
        }
        for (const std::size_t place : places) bytes[place] = static_cast<std::uint8_t>(plies);
        for (int plane = 0; plane < planes; ++plane) {
            if ((plies >> (8 + plane) & 1) == 0) continue;
            for (const std::size_t place : places)
                bytes[plane_start(plane) + place / 8] |= static_cast<std::uint8_t>(1 << place % 8);
        }
    };
    int logged = 0;
    const auto report = [&](const solver::KaosProgress& progress) {
        if (progress.sweep_done < 1 || std::exchange(logged, progress.plies) == progress.plies) return;
        log << "sweep " << progress.plies << ": " << progress.positions - progress.decided
            << " undecided after " << std::clock() / CLOCKS_PER_SEC << " s of processor time" << std::endl;
    };
    print(*solve(pieces_, record, report, {}), log);
    write_file(file, {reinterpret_cast<const char*>(bytes), plane_start(planes)});
}

Value Distances::value(const kaos::Position& position) const {
    if (position.outcome()) return loss_in(0);
    if (position.hand(position.to_move()) == 1) return win_in(1);
    const kaos::Position own = position.to_move() == Side::X ? position : mirrored(position);
    const std::size_t place = index_of(Shape(own), colouring_of(own, Side::X));
    int plies = bytes_.get()[place];
    for (int plane = 0; plane < planes; ++plane) {
        plies |= (bytes_.get()[plane_start(plane) + place / 8] >> place % 8 & 1) << (8 + plane);
    }
    if (plies == 0) return draw_value;
    return plies % 2 == 1 ? win_in(plies) : loss_in(plies);
}

std::vector<Move> Distances::best_moves(const kaos::Position& position) const {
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
