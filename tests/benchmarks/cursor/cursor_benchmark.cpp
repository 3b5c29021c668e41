// Counts the keys that Morris moves take with the best use of the arrows, over 100 seeded games.
#include <deque>
#include <iostream>
#include <map>
#include <set>

#include <fmt/format.h>

#include "millstack/controller/players/thinking.hpp"
#include "tui/board/cursor.hpp"

using namespace millstack;
using namespace millstack::tui;

namespace {

constexpr int game_count = 100;

/// Level 3 plays level 4. The games alternate between the rule sets, and between the sides.
History recorded_game(int number) {
    const Position start =
        Position::start(morris::Position::game(), number % 2 == 0 ? "classic" : "standard");
    const Side stronger = number / 2 % 2 == 0 ? Side::X : Side::O;
    records::Record record{.history = History(start, true), .seed = number};
    record.players[stronger].level = Level{4};
    record.players[opponent(stronger)].level = Level{3};
    controller::Match match(record);
    while (!match.outcome()) match.play(controller::think(match).result());
    return match.history();
}

/// The fewest arrows that bring the cursor to `goal`, by breadth-first search.
int arrows_to(Spot goal, const Cursor& start, const BoardView& view, const Turn& turn) {
    std::set<Spot> seen;
    for (std::deque<std::pair<Cursor, int>> queue{{start, 0}}; !queue.empty(); queue.pop_front()) {
        const auto [cursor, arrows] = queue.front();
        if (cursor.spot(view, turn) == goal) return arrows;
        if (!seen.insert(cursor.spot(view, turn)).second) continue;
        for (const Direction way : {Direction::Up, Direction::Right, Direction::Down, Direction::Left})
            queue.emplace_back(cursor, arrows + 1).first.move(view, turn, way);
    }
    throw std::logic_error("the arrows don't reach a legal choice");
}

struct Count {
    int times = 0;
    int keys = 0;
};

/// Each side has a cursor of its own, as it has against the computer or a friend.
void count_keys(const History& game, std::map<std::string_view, Count>& counts) {
    const BoardView& view = board_for(game.start(), BoardStyle::Handout);
    PerSide<Cursor> cursors{Cursor(view.first_cursor()), Cursor(view.first_cursor())};
    for (int index = 0; index < game.length(); ++index) {
        const Move& move = game.moves()[index];
        Cursor& cursor = cursors[game.positions()[index].to_move()];
        Turn turn(game.positions()[index]);
        for (const Spot spot : spots_of(move)) {
            Count& count = counts[turn.step() == Step::Take ? "a capture"
                                  : move.from               ? "a slide"
                                                            : "a placing"];
            count.times += turn.step() == Step::Land ? 0 : 1;
            count.keys += arrows_to(spot, cursor, view, turn) + 1;  // Enter is a key too.
            cursor.note_choice(turn, spot);
            require_success(turn.choose(spot));
        }
    }
}

}  // namespace

int main() try {
    std::map<std::string_view, Count> counts;
    for (int number = 0; number < game_count; ++number) count_keys(recorded_game(number), counts);
    for (const auto& [what, count] : counts)
        fmt::print("{:10} {:5} times, {:.2f} keys each\n", what, count.times, 1.0 * count.keys / count.times);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
