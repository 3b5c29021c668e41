#include "solver/kaos/tables.hpp"

#include "engine/avx2.hpp"
#include "solver/memory.hpp"
#include "solver/workers.hpp"

namespace millstack::engine {}
namespace millstack::solver {
using namespace engine;
namespace {

/// The most pieces that can be on the board of an unfinished game: all but one of each side's.
constexpr int fullest_board(int pieces) {
    return 2 * (pieces - 1);
}

/// Where each height map's bits begin. On the fullest board the mover always wins at once, so all those
/// height maps share the first array.
std::vector<std::size_t> table_starts(int pieces) {
    std::vector<std::size_t> starts(Shape::count + 1);
    starts.back() = words_for(fullest_board(pieces));
    for (int number = 0; number < Shape::count; ++number) {
        if (Shape(number).pieces() >= fullest_board(pieces)) continue;
        starts[number] = starts.back();
        starts.back() += (words_for(Shape(number).pieces()) + 7) / 8 * 8;  // Whole cache lines.
    }
    return starts;
}

std::size_t checked_words(int pieces, std::size_t words) {
    require_memory(Tables::bytes_needed(pieces));
    return words;
}

std::uint64_t count_bits(std::span<const Word> words) {
    std::uint64_t count = 0;
    for (const Word word : words) count += std::popcount(word);
    return count;
}

}  // namespace

struct Tables::Workspace {
    std::vector<Word> found;
    std::vector<Word> scratch;

    explicit Workspace(int pieces)
        : found(words_for(fullest_board(pieces))), scratch(Renaming::scratch_words(fullest_board(pieces))) {}
};

std::uint64_t Tables::bytes_needed(int pieces) {
    const std::vector<std::size_t> starts = table_starts(pieces);
    const auto shapes = static_cast<std::uint64_t>(Shape::count - std::ranges::count(starts, 0));
    constexpr std::uint64_t everything_else = 24'000'000;
    return 2 * starts.back() * sizeof(Word) + 2 * shapes * sizeof(Moves) + everything_else;
}

Tables::Tables(int pieces, Listener listener)
    : pieces_(pieces),
      listener_(std::move(listener)),
      starts_(table_starts(pieces)),
      pages_(checked_words(pieces, 2 * starts_.back())) {
    const int most = pieces - 1;  // The most pieces that one side can have on the board.
    std::vector<std::uint64_t> positions_of_shape;
    for (int on_board = 0; on_board <= fullest_board(pieces); ++on_board) {
        positions_of_shape.push_back(count_bits(indices_with(on_board, on_board - most, most)));
        // The board is never so full that every move topples, so a mover with one piece left wins at once.
        last_piece_.push_back(indices_with(on_board, most, most));
        wins_.undecided.push_back(indices_with(on_board, on_board - most, most - 1));
        losses_.undecided.push_back(indices_with(on_board, on_board - (most - 1), most));
    }
    losses_.words = pages_.words();
    wins_.words = pages_.words() + starts_.back();
    std::ranges::copy(last_piece_.back(), wins_.words);

    for (int number = 0; number < Shape::count; ++number) {
        const int on_board = Shape(number).pieces();
        if (on_board <= fullest_board(pieces)) positions_ += positions_of_shape[on_board];
        if (on_board == fullest_board(pieces)) wins_.count += positions_of_shape[on_board];
        if (on_board < fullest_board(pieces)) shapes_.emplace_back(number);
    }
    wins_.moves.resize(shapes_.size());
    losses_.moves.resize(shapes_.size());
}

bool Tables::sweep(const std::function<void(const KaosProgress&)>& report, const std::stop_token& stop) {
    ++plies_;
    const std::uint64_t before = wins() + losses();
    const auto tell = [&](double done) {
        if (report) report({plies_, done, wins() + losses(), positions_});
    };
    std::vector<Workspace> spaces(worker_count(), Workspace(pieces_));
    const auto work = [&](std::size_t index, int worker) { visit(index, spaces[worker]); };
    if (!share_out(shapes_.size(), work, tell, stop)) return false;
    tell(1);
    return wins() + losses() > before;
}

void Tables::visit(std::size_t index, Workspace& space) {
    const Shape shape = shapes_[index];
    const auto link = [&](Side mover, int square) {
        const Effect effect = effect_of(shape, mover, square);
        return Link{effect.shape, effect.renaming_from(shape)};
    };
    for (int square = 0; plies_ == 1 && square < kaos::square_count; ++square) {
        wins_.moves[index][square] = link(Side::X, square);
        losses_.moves[index][square] = link(Side::O, square);
    }
    vectorised(has_avx2(), [&] { update(index, space); });
}

void Tables::update(std::size_t index, Workspace& space) {
    const bool winning = plies_ % 2 == 1;
    Outcomes& own = winning ? wins_ : losses_;
    const Outcomes& next = winning ? losses_ : wins_;
    const Shape shape = shapes_[index];
    const Moves& moves = own.moves[index];
    const auto has_news = [&](const Link& move) { return next.changed[move.target.number()] != 0; };
    own.changed[shape.number()] = 0;
    if (plies_ > 2 && std::ranges::none_of(moves, has_news)) return;

    const int on_board = shape.pieces();
    const std::span found(space.found.data(), words_for(on_board));
    const auto merge_move = [&](const Link& move, auto merge) {
        move.renaming.apply(next.words + starts_[move.target.number()], winning, space.scratch.data(),
                            found.data(), merge);
    };
    if (plies_ == 1) {
        std::ranges::copy(last_piece_[on_board], found.begin());
    } else if (winning) {
        std::ranges::fill(found, 0);
        for (const Link& move : moves) {
            if (has_news(move)) merge_move(move, std::bit_or());
        }
    } else {
        std::ranges::fill(found, ~Word{0});
        for (const Link& move : moves) {
            // O loses only if every move does. A move to the fullest board always loses, as X then plays its
            // last piece, so it needn't be looked up.
            if (starts_[move.target.number()] != 0) merge_move(move, std::bit_and());
        }
    }

    Word* known = own.words + starts_[shape.number()];
    const Word* undecided = (plies_ == 1 ? last_piece_ : own.undecided)[on_board].data();
    for (std::size_t word = 0; word < found.size(); ++word) {
        found[word] &= undecided[word] & ~known[word];
        known[word] |= found[word];
    }
    const std::uint64_t count = count_bits(found);
    if (count == 0) return;
    own.count += count;
    own.changed[shape.number()] = 1;
    if (winning) note_win(shape, found);
    if (listener_) listener_(plies_, shape, found);
}

void Tables::note_win(Shape shape, std::span<const Word> found) {
    const auto word = std::ranges::find_if(found, [](Word bits) { return bits != 0; });
    const auto colouring = static_cast<Colouring>((word - found.begin()) * 64 + std::countr_zero(*word));
    const std::scoped_lock lock(longest_mutex_);
    longest_ = std::max(longest_, std::tuple(plies_, shape.number(), colouring));
}

kaos::Position Tables::longest_win() const {
    return position_of(pieces_, Shape(std::get<1>(longest_)), std::get<2>(longest_), Side::X);
}

bool Tables::is_won_by(Side winner, const kaos::Position& position) const {
    if (winner == Side::O) return is_won_by(Side::X, mirrored(position));
    const Outcomes& outcomes = winner == position.to_move() ? wins_ : losses_;
    return has_bit(outcomes.words + starts_[Shape(position).number()], colouring_of(position, winner));
}

}  // namespace millstack::solver
