#include "check/morris/scripts.hpp"

#include <algorithm>
#include <set>

#include "millstack/support/text.hpp"

namespace millstack::check {
namespace {

using morris::bit;
using morris::Points;

const morris::Position& as_morris(const Position& position) {
    return *position.get_if<morris::Position>();
}

std::string point_name(Spot point) {
    return std::string(morris::Position::game().name_of(point));
}

std::string slide_line(Spot from, Spot to) {
    return fmt::format("{} {}", point_name(from), point_name(to));
}

std::vector<Spot> list_of(Points points) {
    std::vector<Spot> list;
    morris::for_each_point(points, [&](Spot point) { list.push_back(point); });
    return list;
}

/// Plays a move, if the handout says what it leads to.
bool push_if_specified(History& history, const Move& move) {
    if (move.take && events_of<event::MillClosed>(history.position().events(move)).size() > 1) return false;
    history.push(move);
    if (!history.outcome() || history.outcome()->ending == Ending::TooFewPieces) return true;
    history.pop();
    return false;
}

/// Plays one of the moves that `worth` rates highest, among those that are specified. Returns it.
template <class Worth>
std::optional<Move> push_best(History& history, Random& random, Worth worth) {
    std::vector<std::pair<int, Move>> rated;
    for (const Move& move : history.position().moves())
        rated.emplace_back(worth(move) * 1000 + random.below(1000), move);
    std::ranges::stable_sort(rated, std::greater(), &std::pair<int, Move>::first);
    for (const auto& [rating, move] : rated) {
        if (push_if_specified(history, move)) return move;
    }
    return std::nullopt;
}

/// Whether `side` could close a mill after the move, if it were its turn.
bool could_close_mill(const Position& position, const Move& move, Side side) {
    const Position next = position.after(move);
    const std::vector<Move> moves = (next.to_move() == side ? next : next.after_pass()).moves();
    return std::ranges::any_of(moves, [](const Move& reply) { return reply.take.has_value(); });
}

/// Plays quiet slides in one game after another, until nothing is `wanted` any more. `gains` gives the wanted
/// things that a move offers, and `use` is called with each one that is played.
template <class Thing, class Gains, class Use>
std::vector<Script> tours(std::set<Thing> wanted, Random& random, Gains gains, Use use) {
    constexpr int longest_lull = 4;
    std::vector<Script> scripts;
    while (!wanted.empty()) {
        Script script = placing_phase({}, 0, Side::X, random).value();
        History history = script.history();
        std::size_t useful_plies = 0;
        for (int lull = 0; lull < longest_lull; ++lull) {
            const morris::Position position = as_morris(history.position());
            const auto wanted_gains = [&](const Move& move) {
                std::vector<Thing> things = gains(position, move);
                std::erase_if(things, [&](const Thing& thing) { return !wanted.contains(thing); });
                return things;
            };
            const auto move = push_best(history, random, [&](const Move& slide) {
                return slide.take ? -1 : static_cast<int>(wanted_gains(slide).size());
            });
            if (!move || move->take) break;
            Ply& ply = script.plies.emplace_back(Ply{*move});
            for (const Thing& thing : wanted_gains(*move)) {
                use(ply, thing);
                wanted.erase(thing);
                useful_plies = script.plies.size();
                lull = -1;
            }
        }
        script.plies.resize(useful_plies);
        if (useful_plies > 0) scripts.push_back(std::move(script));
    }
    return scripts;
}

}  // namespace

bool is_specified(const Script& script) {
    History history(Position::start(*script.game), true);
    for (const Ply& ply : script.plies) {
        const morris::Position position = as_morris(history.position());
        // After a wrong destination, some programs ask only for another. So the piece must stay the same.
        const auto lifts_another = [&](const std::string& line) {
            const auto from = script.game->spot_named(words_of(line).front());
            return from && from != ply.move.from && (position.pieces(position.to_move()) & bit(*from)) != 0;
        };
        if (ply.move.from && std::ranges::any_of(ply.wrong_moves, lifts_another)) return false;
        if (!push_if_specified(history, ply.move)) return false;
    }
    return true;
}

std::optional<Script> placing_phase(PerSide<Points> held, Points vacant, Side mover, Random& random) {
    constexpr int most_attempts = 500;
    if (std::popcount(vacant) > morris::point_count - 2 * morris::nine_men) return std::nullopt;
    const Points reserved = held[Side::X] | held[Side::O] | vacant;
    for (int attempt = 0; attempt < most_attempts; ++attempt) {
        PerSide<Points> pieces = held;
        for (const Side side : both_sides) {
            while (std::popcount(pieces[side]) < morris::nine_men)
                pieces[side] |= bit(
                    random.pick(list_of(morris::all_points & ~(pieces[Side::X] | pieces[Side::O] | vacant))));
        }
        if (morris::plain_board.in_mills(pieces[Side::X]) != 0 ||
            morris::plain_board.in_mills(pieces[Side::O]) != 0)
            continue;

        Script script{&morris::Position::game()};
        const PerSide<std::vector<Spot>> lists{list_of(pieces[Side::X]), list_of(pieces[Side::O])};
        for (int index = 0; index < morris::nine_men; ++index) {
            for (const Side side : both_sides) script.plies.push_back({{.to = lists[side][index]}});
        }
        std::vector<Move> slides = quiet_moves(script.history());
        std::erase_if(
            slides, [&](const Move& slide) { return ((bit(*slide.from) | bit(slide.to)) & reserved) != 0; });
        if (slides.empty()) continue;
        if (mover == Side::O) script.plies.push_back({slides.front()});
        return script;
    }
    return std::nullopt;
}

std::vector<Script> tours_of_lines(Random& random) {
    using Slide = std::tuple<Side, Spot, Spot>;
    std::set<Slide> slides;
    for (const Spot from : list_of(morris::all_points)) {
        for (const Spot to : list_of(morris::plain_board.neighbours(from)))
            slides.insert({{Side::X, from, to}, {Side::O, from, to}});
    }
    const auto gains = [](const morris::Position& position, const Move& move) {
        return std::vector<Slide>{{position.to_move(), *move.from, move.to}};
    };
    return tours(slides, random, gains, [](Ply&, const Slide&) {});
}

std::vector<Script> tours_of_jumps(Random& random) {
    using Jump = std::pair<Spot, Spot>;
    const auto jumps_from = [](Spot from, Points targets) {
        std::vector<Jump> jumps;
        morris::for_each_point(targets & ~morris::plain_board.neighbours(from) & ~bit(from),
                               [&](Spot to) { jumps.emplace_back(from, to); });
        return jumps;
    };
    std::set<Jump> jumps;
    for (const Spot from : list_of(morris::all_points)) {
        for (const Jump& jump : jumps_from(from, morris::all_points)) jumps.insert(jump);
    }
    const auto gains = [&](const morris::Position& position, const Move& move) {
        return jumps_from(*move.from, position.empty());
    };
    return tours(jumps, random, gains,
                 [](Ply& ply, Jump jump) { ply.wrong_moves.push_back(slide_line(jump.first, jump.second)); });
}

Script quick_win(Side winner, Random& random) {
    constexpr int most_plies = 28;
    for (;;) {
        Script script{&morris::Position::game()};
        for (History history = script.history(); history.length() < most_plies;) {
            const Position position = history.position();
            const auto move = push_best(history, random, [&](const Move& candidate) {
                const int capture = candidate.take ? 2 : 0;
                return (position.to_move() == winner ? capture : -capture) +
                       (could_close_mill(position, candidate, winner) ? 1 : 0);
            });
            if (!move) break;
            script.plies.push_back({*move});
            if (history.outcome() && history.outcome()->winner == winner) return script;
        }
    }
}

Script random_morris_game(Random& random) {
    constexpr int most_plies = 120;
    Script script{&morris::Position::game()};
    for (History history = script.history(); history.length() < most_plies;) {
        const Position position = history.position();
        const bool is_keen = random.below(4) > 0;
        const auto move = push_best(history, random, [&](const Move& candidate) {
            return !is_keen                                                    ? 0
                   : candidate.take                                            ? 2
                   : could_close_mill(position, candidate, position.to_move()) ? 1
                                                                               : 0;
        });
        if (!move) break;
        script.plies.push_back({*move});
    }
    return script;
}

void add_wrong_answers(Script& script, int rarity, Random& random) {
    // The handout lets a program assume a letter and a digit. Most of these name a point of the board.
    const auto any_name = [&] {
        return random.below(4) > 0
                   ? point_name(spot_at(random.below(morris::point_count)))
                   : fmt::format("{}{}", static_cast<char>('a' + random.below(8)), 1 + random.below(8));
    };
    for (const Exchange& exchange : script.exchanges()) {
        if (random.below(rarity) > 0) continue;
        const morris::Position& position = as_morris(exchange.position);
        const Move& move = exchange.move;
        std::vector<std::string> lines{any_name(), any_name()};
        if (move.from && !exchange.is_capture()) {
            // Some programs refuse a wrong piece at once, and take the next word for another. It is an empty
            // point.
            const Spot not_own =
                random.pick(list_of(morris::all_points & ~position.pieces(position.to_move())));
            lines = {slide_line(not_own, move.to), fmt::format("{} {}", point_name(*move.from), any_name())};
        }
        std::erase_if(lines, [&](const std::string& line) {
            return !exchange.why_wrong(line) || random.below(3) == 0;
        });
        Ply& ply = script.plies[exchange.ply];
        (exchange.is_capture() ? ply.wrong_captures : ply.wrong_moves) = lines;
    }
}

}  // namespace millstack::check
