#include "millstack/controller/training/personal_puzzles.hpp"

#include <algorithm>
#include <map>

#include "millstack/rules/notation.hpp"
#include "millstack/support/text.hpp"

namespace millstack::controller {
namespace {

/// Empty if the fields are not those of a puzzle.
std::optional<Mistake> parse_personal_puzzle(std::span<const std::string_view> fields) try {
    const Game* game = find_game(fields[1]);
    if (game == nullptr) return std::nullopt;
    const Position position = Position::parse(*game, fields[3], fields[2]);
    const auto played = find_move(position, fields[4]);
    const auto better = find_move(position, fields[5]);
    if (!played || !better) return std::nullopt;

    using enum engine::Verdict;
    const engine::Verdict verdict = lowercase(fields[6]) == name_of(Blunder) ? Blunder : Mistake;
    PerSide<Player> players{{.name = "Opponent"}, {.name = "Opponent"}};
    players[position.to_move()].name = "You";
    return controller::Mistake{
        History(position, true),
        players,
        *played,
        *better,
        verdict,
        fmt::format("You played {}, which was a {}.", move_text(*game, *played), name_of(verdict))};
} catch (const Error&) {
    return std::nullopt;
}

/// A puzzle has only the position, and not the moves that led to it.
bool depends_on_history(const Mistake& mistake) {
    History after = mistake.before;
    after.push(mistake.played);
    return after.draws() &&
           (after.occurrences() > 1 || after.quiet_turns() > History::quiet_turns_for_draw / 2);
}

}  // namespace

std::vector<Mistake> personal_puzzles(const records::Preferences& file) {
    constexpr std::size_t field_count = 7;
    std::multimap<int, Mistake, std::greater<>> by_number;
    for (const auto& [id, value] : file.values()) {
        std::vector<std::string_view> fields = split(value, '|');
        std::ranges::transform(fields, fields.begin(), trim);
        const auto puzzle = fields.size() == field_count ? parse_personal_puzzle(fields) : std::nullopt;
        if (puzzle && puzzle->id() == id)
            by_number.emplace(parse_number<int>(fields[0]).value_or(0), *puzzle);
    }
    std::vector<Mistake> puzzles;
    puzzles.reserve(by_number.size());
    for (auto& [number, puzzle] : by_number) puzzles.push_back(std::move(puzzle));
    return puzzles;
}

int keep_as_puzzles(records::Preferences& file, std::span<const Mistake> mistakes) {
    int added = 0;
    for (const Mistake& mistake : mistakes) {
        const Position& position = mistake.before.position();
        if (mistake.verdict < engine::Verdict::Mistake || !mistake.players[position.to_move()].is_human() ||
            depends_on_history(mistake) || file.get(mistake.id()))
            continue;
        const Game& game = position.game();
        file.set(mistake.id(),
                 fmt::format("{} | {} | {} | {} | {} | {} | {}", file.values().size() + 1, game.id,
                             position.variant(), position.text(), move_text(game, mistake.played),
                             move_text(game, mistake.better), name_of(mistake.verdict)));
        ++added;
    }
    return added;
}

void delete_puzzle(records::Preferences& file, const Mistake& puzzle) {
    file.set(puzzle.id(), "deleted");
}

}  // namespace millstack::controller
