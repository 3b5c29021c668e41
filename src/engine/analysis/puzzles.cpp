#include "millstack/engine/puzzles.hpp"

#include "engine/games.hpp"
#include "engine/search/prover.hpp"
#include "millstack/rules/notation.hpp"
#include "millstack/support/assets.hpp"
#include "millstack/support/random.hpp"
#include "millstack/support/text.hpp"

namespace millstack::engine {
namespace {

constexpr std::array<std::string_view, 3> grade_names{"easy", "medium", "hard"};

/// Calls `action` with the position's node and a prover that has no node limit.
template <class Action>
auto prove(const Position& position, Action action) {
    return with_node(position, 0, [&]<class Node>(const Node& node) {
        Budget budget({}, {});
        NodeCounter counter(budget);
        const DrawRules none;
        Prover<Node> prover(counter, none, 1 << 17);
        return action(node, prover);
    });
}

template <SearchNode Node>
std::vector<Move> moves_that_win(const Node& node, Prover<Node>& prover, int plies) {
    std::vector<Move> winning;
    for (const Candidate& move : node.moves()) {
        if (prover.decided_within(node.after(move.code), plies - 1))
            winning.push_back(Node::move_of(move.code));
    }
    return winning;
}

std::string id_of(const Position& position) {
    const std::uint64_t hash = stable_hash(position.variant() + position.text());
    std::string id = fmt::format("{}-", position.game().id);
    for (int digit = 0; digit < 6; ++digit) id += fmt::format("{:x}", hash >> 4 * digit & 15);
    return id;
}

/// "easy | 2 | a4 | classic | POSITION".
Puzzle parse_puzzle(const Game& game, std::string_view line) {
    std::vector<std::string_view> fields = split(line, '|');
    std::ranges::transform(fields, fields.begin(), trim);
    const Position position = Position::parse(game, fields.at(4), fields[3]);
    const auto grade = static_cast<Grade>(std::ranges::find(grade_names, fields[0]) - grade_names.begin());
    return {id_of(position), position, parse_number<int>(fields[1]).value(),
            find_move(position, fields[2]).value(), grade};
}

std::vector<Puzzle> puzzles_in(const Game& game, std::string_view text) {
    std::vector<Puzzle> found;
    for (const std::string_view line : split(text, '\n')) {
        if (!line.empty() && !line.starts_with('#')) found.push_back(parse_puzzle(game, line));
    }
    return found;
}

}  // namespace

std::string_view name_of(Grade grade) {
    return grade_names.at(static_cast<int>(grade));
}

std::vector<Puzzle> puzzles(const Game& game) {
    std::vector<Puzzle> all = puzzles_in(game, asset(fmt::format("puzzles/{}.txt", game.id)));
    if (&game != &morris::Position::game()) return all;
    for (Puzzle& puzzle : puzzles_in(game, asset("puzzles/morris-holds.txt"))) {
        puzzle.goal = Goal::Hold;
        all.push_back(puzzle);
    }
    return all;
}

bool wins_within(const Position& position, const Move& move, int moves) {
    return moves > 0 && prove(position.after(move), [&](const auto& node, auto& prover) {
               return prover.decided_within(node, 2 * moves - 2);
           });
}

Move stubborn_reply(const Position& position, int moves) {
    return prove(position, [&]<class Node>(const Node& node, Prover<Node>& prover) {
        const int escape = 2 * moves + 1;
        std::optional<std::tuple<int, std::ptrdiff_t, Value>> most;
        Move reply;
        for (const Candidate& move : node.moves()) {
            const Node next = node.after(move.code);
            if (next.lost()) return Node::move_of(move.code);
            const int plies = prover.length(next, escape);
            const std::ptrdiff_t ways = plies < escape ? std::ssize(moves_that_win(next, prover, plies)) : 0;
            const std::tuple resistance(plies, -ways, -next.evaluate(Evaluator::Features));
            if (most && resistance <= *most) continue;
            most = resistance;
            reply = Node::move_of(move.code);
        }
        return reply;
    });
}

std::vector<Move> winning_moves(const Position& position, int moves) {
    if (position.outcome()) return {};
    return prove(position, [&](const auto& node, auto& prover) {
        std::vector<Move> winning;
        for (int plies = 1; plies < 2 * moves; plies += 2) {
            for (const Move& move : moves_that_win(node, prover, plies)) {
                if (std::ranges::count(winning, move) == 0) winning.push_back(move);
            }
        }
        return winning;
    });
}

}  // namespace millstack::engine
