#include "kaos_audit.hpp"

#include <algorithm>
#include <fstream>
#include <set>

#include "engine/kaos/book.hpp"
#include "exact_values.hpp"
#include "match.hpp"
#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "tools/kaos_samples.hpp"

namespace millstack::benchmark {

using namespace engine;

namespace {

using Positions = std::vector<kaos::Position>;

constexpr int pieces = kaos::most_pieces;
constexpr std::size_t minimax_samples = 200'000;
constexpr std::size_t wins_wanted = 3'000;

kaos::Position kaos_of(const Position& position) {
    return *position.get_if<kaos::Position>();
}

/// Any position at all is as likely as any other.
kaos::Position any_position(Random& random) {
    while (true) {
        kaos::Stacks stacks;
        PerSide<int> placed;
        for (Stack& stack : stacks) {
            const unsigned code = 1 + random.below(15);
            for (int level = static_cast<int>(std::bit_width(code)) - 2; level >= 0; --level) {
                stack.push(both_sides[code >> level & 1]);
                ++placed[stack.top()];
            }
        }
        if (placed[Side::X] < pieces && placed[Side::O] < pieces)
            return kaos::Position(pieces, stacks, random.pick(both_sides));
    }
}

/// Positions that training never saw, from games between two baseline players that look four plies ahead.
Positions unseen_positions(std::size_t count) {
    const Contestant player = contestant("depth:4");
    Positions positions;
    std::set<std::uint64_t> seen;
    for (Random random(2024); positions.size() < count;) {
        for (History game(Position(kaos::Position()), true); !game.outcome();
             game.push(player(game, random))) {
            const kaos::Position position = kaos_of(game.position());
            if (tools::is_held_out(position) && !book_entry(position) && seen.insert(position.key()).second) {
                positions.push_back(position);
            }
        }
    }
    return positions;
}

struct Decision {
    kaos::Position position;
    Move move;
};

/// The player, with its every move noted.
Contestant noted(Contestant player, std::vector<Decision>& decisions) {
    return [player = std::move(player), &decisions](const History& history, Random& random) {
        const Move move = player(history, random);
        decisions.push_back({kaos_of(history.position()), move});
        return move;
    };
}

/// The games begin with each pair of moves in turn, after which the book knows who is winning.
int wins_on_winning_side(const Contestant& player, const Contestant& opponent, int games) {
    int wins = 0;
    for (int game = 0; game < games; ++game) {
        const Position start =
            Position(kaos::Position()).after({.to = spot_at(game % 9)}).after({.to = spot_at(game / 9 % 9)});
        const std::optional<BookEntry> known = book_entry(kaos_of(start));
        wins += known && is_win(known->value) ? match(start, player, opponent, 1, 0).score.wins
                                              : match(start, opponent, player, 1, 0).score.losses;
    }
    return wins;
}

void check_minimax(const ExactValues& exact, const Positions& positions) {
    for (const kaos::Position& position : positions) {
        if (exact.of(position) != std::ranges::max(exact.of_moves(position))) {
            throw Error(fmt::format("the value of {} does not follow from its moves", position.text()));
        }
    }
    print_line("{} positions agree with their moves", positions.size());
}

void judge(const ExactValues& exact, std::string_view name, const std::vector<Decision>& decisions) {
    int perfect = 0;
    int mistakes = 0;
    for (const auto& [position, move] : decisions) {
        const Value value = exact.of_moves(position)[index_of(move.to)];
        perfect += value == exact.of(position);
        mistakes += is_win(exact.of(position)) && !is_win(value);
    }
    print_line("{}: of {} moves, {} were perfect and {} let a win slip", name, decisions.size(), perfect,
               mistakes);
}

/// Those in which the mover is winning, and some move throws the win away.
std::vector<KaosWin> wins_among(const ExactValues& exact, const Positions& positions) {
    std::vector<KaosWin> wins;
    for (const kaos::Position& position : positions) {
        const KaosWin win{position, exact.of_moves(position)};
        const bool at_stake = is_win(exact.of(position)) && !is_win(std::ranges::min(win.moves));
        if (at_stake && wins.size() < wins_wanted) wins.push_back(win);
    }
    return wins;
}

}  // namespace

void audit_kaos(const Contestant& opponent, int games, const std::filesystem::path& wins_file) {
    std::vector<Decision> attack;
    std::vector<Decision> defence;
    print_line("{} of {} won",
               wins_on_winning_side(noted(contestant("6"), attack), noted(opponent, defence), games), games);

    Random random(1);
    Positions sampled(minimax_samples);
    std::ranges::generate(sampled, [&] { return any_position(random); });
    const Positions unseen = unseen_positions(5 * wins_wanted);

    Positions all = sampled;
    all.insert(all.end(), unseen.begin(), unseen.end());
    for (const auto& decisions : {attack, defence}) {
        std::ranges::transform(decisions, std::back_inserter(all), &Decision::position);
    }
    const ExactValues exact(pieces, all);

    check_minimax(exact, sampled);
    judge(exact, "level 6", attack);
    judge(exact, "its opponent", defence);
    save_wins(wins_file, wins_among(exact, unseen));
}

void save_wins(const std::filesystem::path& file, const std::vector<KaosWin>& wins) {
    std::string text;
    for (const KaosWin& win : wins) {
        text += win.position.text() + ':';
        for (const Value value : win.moves) {
            text += fmt::format(" {}", is_win(value)    ? plies_of(value)
                                       : is_loss(value) ? -plies_of(value)
                                                        : 0);
        }
        text += '\n';
    }
    tools::write_output(file, text);
}

std::vector<KaosWin> load_wins(const std::filesystem::path& file) {
    std::ifstream lines(file);
    std::vector<KaosWin> wins;
    for (std::string position, values; std::getline(lines, position, ':') && std::getline(lines, values);) {
        KaosWin win{kaos::Position::parse(position, std::to_string(kaos::most_pieces))};
        for (const std::string_view word : words_of(values)) {
            const int plies = parse_number<int>(word).value();
            win.moves.push_back(plies > 0 ? win_in(plies) : plies < 0 ? loss_in(-plies) : draw_value);
        }
        if (std::ssize(win.moves) != kaos::square_count)
            throw Error(fmt::format("line {} needs nine values", wins.size() + 1));
        wins.push_back(win);
    }
    if (wins.empty()) throw Error(fmt::format("there are no positions in {}", in_quotes(file.string())));
    return wins;
}

void measure_accuracy(const std::vector<KaosWin>& wins, const Contestant& player) {
    double kept = 0;
    double fastest = 0;
    double plies = 0;
    Random random(1);
    for (const KaosWin& win : wins) {
        const Value best = std::ranges::max(win.moves);
        const Value value = win.moves[index_of(player(History(Position(win.position), true), random).to)];
        kept += is_win(value);
        fastest += value == best;
        plies += plies_of(best);
    }
    const auto count = static_cast<double>(wins.size());
    print_line("of {} wins of {:g} plies on average, kept {:g}%, fastest {:g}%", wins.size(), plies / count,
               100 * kept / count, 100 * fastest / count);
}

}  // namespace millstack::benchmark
