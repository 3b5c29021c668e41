#include "solver/kaos/retrograde.hpp"

#include "millstack/engine/hardware.hpp"
#include "millstack/solver/kaos.hpp"
#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "solver/resources.hpp"

namespace millstack::solver {
namespace {

/// The most pieces that can be on the board of an unfinished game: all but one of each side's.
constexpr int fullest_board(int pieces) {
    return 2 * (pieces - 1);
}

constexpr std::size_t whole_lines_for(int index_bits) {
    return words_for(std::max(index_bits, bits_within_line));
}

/// The colourings of `on_board` pieces in which X has from `fewest` to `most`.
std::vector<BitWord> colourings_with(int on_board, int fewest, int most) {
    std::vector<BitWord> bits = indices_with(on_board, fewest, most);
    bits.resize(whole_lines_for(on_board));
    return bits;
}

/// Where each height map's bits begin. On the fullest board the mover always wins at once, so all those
/// height maps share the first array.
std::vector<std::size_t> array_starts(int pieces) {
    std::vector<std::size_t> starts(HeightMap::count + 1);
    starts.back() = whole_lines_for(fullest_board(pieces));
    for (int number = 0; number < HeightMap::count; ++number) {
        if (HeightMap(number).pieces() >= fullest_board(pieces)) continue;
        starts[number] = starts.back();
        starts.back() += whole_lines_for(HeightMap(number).pieces());
    }
    return starts;
}

std::size_t checked_words(int pieces, std::size_t words) {
    require_memory(KaosRetrograde::bytes_needed(pieces));
    return words;
}

std::uint64_t count_bits(std::span<const BitWord> words) {
    std::uint64_t count = 0;
    for (const BitWord word : words) count += std::popcount(word);
    return count;
}

enum class Needs : std::uint8_t { AnyMove, EveryMove };

using Walks = std::array<KaosTransition::Walk, kaos::square_count>;

/// A walk that stands still, on a line that never changes the outcome.
KaosTransition::Walk neutral_walk(Needs needed) {
    alignas(64) static constexpr std::array<BitWord, line_words> none{};
    alignas(64) static constexpr auto all = [] {
        std::array<BitWord, line_words> line{};
        line.fill(~BitWord{0});
        return line;
    }();
    return {needed == Needs::AnyMove ? none.data() : all.data()};
}

/// Finds the undecided positions that are newly decided by their moves, and adds them to those that are
/// known. Returns their number. All the moves are read side by side, so that each line is finished in
/// registers.
template <Needs Needed>
std::uint64_t decide(const Walks& walks, const BitWord* undecided, BitWord* known, std::span<BitWord> found) {
    std::array<const BitWord*, kaos::square_count> after{};
    std::ranges::transform(walks, after.begin(), &KaosTransition::Walk::line);
    std::uint64_t count = 0;
    for (std::size_t line = 0; line * line_words < found.size(); ++line) {
        // The mask depends only on how many pieces X has. The first line with that many stays in the cache.
        const BitWord* mask = undecided + ((std::size_t{1} << std::popcount(line)) - 1) * line_words;
#pragma GCC unroll 2
        for (std::size_t part = 0; part < line_words; part += vector_words) {
            Vector decided;
            Vector other;
            load(decided, after.front() + part);
#pragma GCC unroll 8
            for (std::size_t move = 1; move < after.size(); ++move) {
                load(other, after[move] + part);
                decided = Needed == Needs::EveryMove ? decided & other : decided | other;
            }
            load(other, mask + part);
            decided &= other;
            load(other, known + line * line_words + part);
            store_bits(decided & ~other, &found[line * line_words + part]);
            store_bits(decided | other, known + line * line_words + part);
        }
        count += count_bits(found.subspan(line * line_words, line_words));
#pragma GCC unroll 9
        for (std::size_t move = 0; move < after.size(); ++move) {
            __builtin_prefetch(after[move] + lines_ahead * line_words);
            after[move] += walks[move].steps[std::countr_one(line)];
        }
    }
    return count;
}

void check_pieces(int pieces) {
    if (pieces >= kaos::fewest_pieces && pieces <= kaos::most_pieces) return;
    throw Error(
        fmt::format("pieces must be from {} to {}, not {}", kaos::fewest_pieces, kaos::most_pieces, pieces));
}

/// Call this after each sweep. It records the results of the start and of the first moves, once they are
/// decided.
void watch_opening(const KaosRetrograde& retrograde, KaosSolution& solution) {
    const kaos::Position start(solution.pieces);
    for (const Side side : both_sides) {
        if (!solution.winner && retrograde.is_won_by(side, start)) {
            solution.winner = side;
            solution.plies = retrograde.plies();
        }
        for (const Move& move : start.moves()) {
            engine::Score& score = solution.first_moves[index_of(move.to)];
            if (score.kind != engine::Score::Kind::Draw || !retrograde.is_won_by(side, start.after(move)))
                continue;
            score = {side == Side::X ? engine::Score::Kind::Win : engine::Score::Kind::Loss, 0,
                     retrograde.plies() + 1, true};
        }
    }
}

}  // namespace

/// One thread's working memory: a copy for each move, and the positions that it has just decided.
struct KaosRetrograde::Workspace {
    static constexpr std::size_t words = (kaos::square_count + 1) * KaosTransition::copy_words;

    engine::HugePages pages{words};

    BitWord* copy(std::size_t move) const { return pages.words() + move * KaosTransition::copy_words; }
    BitWord* found() const { return copy(kaos::square_count); }
};

std::uint64_t KaosRetrograde::bytes_needed(int pieces) {
    const std::vector<std::size_t> starts = array_starts(pieces);
    const auto height_maps = static_cast<std::uint64_t>(HeightMap::count - std::ranges::count(starts, 0));
    const std::uint64_t words = 2 * starts.back() + worker_count() * Workspace::words;
    constexpr std::uint64_t everything_else = 20'000'000;
    return words * sizeof(BitWord) + 2 * height_maps * sizeof(Moves) + everything_else;
}

KaosRetrograde::KaosRetrograde(int pieces, Listener listener)
    : pieces_(pieces),
      listener_(std::move(listener)),
      starts_(array_starts(pieces)),
      pages_(checked_words(pieces, 2 * starts_.back())) {
    const int most = pieces - 1;  // The most pieces that one side can have on the board.
    std::vector<std::uint64_t> positions_per_map;
    for (int on_board = 0; on_board <= fullest_board(pieces); ++on_board) {
        positions_per_map.push_back(count_bits(indices_with(on_board, on_board - most, most)));
        // The board is never so full that every move topples, so a mover with one piece left wins at once.
        last_piece_.push_back(colourings_with(on_board, most, most));
        wins_.undecided.push_back(colourings_with(on_board, on_board - most, most - 1));
        losses_.undecided.push_back(colourings_with(on_board, on_board - (most - 1), most));
    }
    losses_.words = pages_.words();
    wins_.words = pages_.words() + starts_.back();
    std::ranges::copy(last_piece_.back(), wins_.words);

    for (int number = 0; number < HeightMap::count; ++number) {
        const int on_board = HeightMap(number).pieces();
        if (on_board <= fullest_board(pieces)) positions_ += positions_per_map[on_board];
        if (on_board == fullest_board(pieces)) wins_.count += positions_per_map[on_board];
        if (on_board < fullest_board(pieces)) height_maps_.emplace_back(number);
    }
    // Height maps that lead to the same one mostly have as many pieces, so this order finds it still cached.
    std::ranges::stable_sort(height_maps_, std::greater(),
                             [](HeightMap heights) { return heights.pieces(); });
    wins_.moves.resize(height_maps_.size());
    losses_.moves.resize(height_maps_.size());
}

bool KaosRetrograde::sweep(const std::function<void(const KaosProgress&)>& report,
                           const std::stop_token& stop) {
    ++plies_;
    const std::uint64_t before = wins() + losses();
    const auto progress = [&](double done) {
        if (report) report({plies_, done, wins() + losses(), positions_});
    };
    std::vector<Workspace> spaces(worker_count());
    const auto work = [&](std::size_t index, int worker) { visit(index, spaces[worker]); };
    if (!parallel_for(height_maps_.size(), work, progress, stop)) return false;
    progress(1);
    return wins() + losses() > before;
}

void KaosRetrograde::visit(std::size_t index, Workspace& space) {
    const HeightMap heights = height_maps_[index];
    for (int square = 0; plies_ == 1 && square < kaos::square_count; ++square) {
        wins_.moves[index][square] = KaosTransition(heights, Side::X, square);
        losses_.moves[index][square] = KaosTransition(heights, Side::O, square);
    }
    engine::vectorised(engine::has_avx2(), [&] { update(index, space); });
}

void KaosRetrograde::update(std::size_t index, Workspace& space) {
    const bool winning = plies_ % 2 == 1;
    Outcomes& own = winning ? wins_ : losses_;
    const Outcomes& next = winning ? losses_ : wins_;
    const HeightMap heights = height_maps_[index];
    const Moves& moves = own.moves[index];
    const auto has_changed = [&](const KaosTransition& move) {
        return next.changed[move.target().number()] != 0;
    };
    own.changed[heights.number()] = 0;
    if (plies_ > 2 && std::ranges::none_of(moves, has_changed)) return;

    // The first sweep reads no moves, and so decides every position in which X holds its last piece.
    const Needs needed = winning && plies_ > 1 ? Needs::AnyMove : Needs::EveryMove;
    Walks walks;
    for (std::size_t square = 0; square < walks.size(); ++square) {
        // A new win needs a move to a new loss. O loses only if every move does, but a move to the fullest
        // board always loses, as X then plays its last piece.
        const KaosTransition& move = moves[square];
        const std::size_t start = starts_[move.target().number()];
        const bool matters = plies_ > 1 && (winning ? has_changed(move) : start != 0);
        walks[square] =
            matters ? move.walk(next.words + start, winning, space.copy(square)) : neutral_walk(needed);
    }

    const int on_board = heights.pieces();
    const BitWord* undecided = (plies_ == 1 ? last_piece_ : own.undecided)[on_board].data();
    BitWord* known = own.words + starts_[heights.number()];
    const std::span found(space.found(), whole_lines_for(on_board));
    const std::uint64_t count = needed == Needs::AnyMove
                                    ? decide<Needs::AnyMove>(walks, undecided, known, found)
                                    : decide<Needs::EveryMove>(walks, undecided, known, found);
    if (count == 0) return;
    own.count += count;
    own.changed[heights.number()] = 1;
    if (winning) note_win(heights, found);
    if (listener_) listener_(plies_, heights, found.first(words_for(on_board)));
}

void KaosRetrograde::note_win(HeightMap heights, std::span<const BitWord> found) {
    const auto word = std::ranges::find_if(found, [](BitWord bits) { return bits != 0; });
    const auto colouring = static_cast<Colouring>((word - found.begin()) * 64 + std::countr_zero(*word));
    const std::scoped_lock lock(longest_mutex_);
    longest_ = std::max(longest_, std::tuple(plies_, heights.number(), colouring));
}

kaos::Position KaosRetrograde::longest_win() const {
    return position_of(pieces_, HeightMap(std::get<1>(longest_)), std::get<2>(longest_), Side::X);
}

bool KaosRetrograde::is_won_by(Side winner, const kaos::Position& position) const {
    if (winner == Side::O) return is_won_by(Side::X, mirrored(position));
    const Outcomes& outcomes = winner == position.to_move() ? wins_ : losses_;
    return has_bit(outcomes.words + starts_[HeightMap(position).number()], colouring_of(position, winner));
}

std::uint64_t memory_to_solve(int pieces) {
    check_pieces(pieces);
    return KaosRetrograde::bytes_needed(pieces);
}

std::optional<KaosSolution> solve_kaos(int pieces, const std::function<void(const KaosProgress&)>& report,
                                       const std::stop_token& stop) {
    return solve_kaos(pieces, {}, report, stop);
}

std::optional<KaosSolution> solve_kaos(int pieces, const KaosRetrograde::Listener& listener,
                                       const std::function<void(const KaosProgress&)>& report,
                                       const std::stop_token& stop) try {
    check_pieces(pieces);
    const auto started = std::chrono::steady_clock::now();
    KaosSolution solution{.pieces = pieces};
    solution.first_moves.fill({.kind = engine::Score::Kind::Draw});
    KaosRetrograde retrograde(pieces, listener);
    while (retrograde.sweep(report, stop)) watch_opening(retrograde, solution);
    if (stop.stop_requested()) return std::nullopt;

    solution.positions = retrograde.positions();
    solution.wins = retrograde.wins();
    solution.losses = retrograde.losses();
    solution.draws = solution.positions - solution.wins - solution.losses;
    solution.longest_win_plies = retrograde.longest_win_plies();
    solution.longest_win = retrograde.longest_win();
    solution.elapsed =
        std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now() - started);
    return solution;
} catch (const std::bad_alloc&) {
    throw Error("the system ran out of memory while solving");
}

}  // namespace millstack::solver
