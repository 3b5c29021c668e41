#include "check/script.hpp"

#include <algorithm>

#include "millstack/rules/notation.hpp"
#include "millstack/rules/turn.hpp"
#include "millstack/support/text.hpp"

namespace millstack::check {
namespace {

/// Makes the choices of one typed line.
Expected<> answer_with(Turn& turn, const Game& game, std::string_view line) {
    for (const std::string_view word : words_of(line)) {
        const auto spot = game.spot_named(word);
        if (!spot) return fail(fmt::format("there is no {} {}", game.spot_noun, word));
        if (auto chosen = turn.choose(*spot); !chosen) return chosen;
    }
    return {};
}

std::string as_typed(std::string answer, bool upper_case) {
    std::ranges::replace(answer, '-', ' ');
    return upper_case ? uppercase(answer) : answer;
}

Move without_capture(const Move& move) {
    return {move.from, move.to};
}

}  // namespace

BoardState Exchange::board_before() const {
    BoardState board = position.board_state();
    if (is_capture()) board.apply(position.events(without_capture(move)));
    return board;
}

BoardState Exchange::board_after() const {
    BoardState board = position.board_state();
    board.apply(position.events(move));
    return board;
}

std::string Exchange::after_clause() const {
    return fmt::format("After {}{} {} {}",
                       wrong.empty() ? "" : fmt::format("the invalid answer {}, when ", wrong.back()),
                       letter(position.to_move()), is_capture() ? "takes" : "plays", answer);
}

std::optional<std::string> Exchange::why_wrong(std::string_view line) const {
    Turn turn = is_capture() ? Turn(position, without_capture(move)) : Turn(position);
    const auto answered = answer_with(turn, position.game(), line);
    return answered ? std::nullopt : std::optional(answered.error().cause());
}

Script Script::parse(const Game& game, std::string_view answers) {
    Script script{&game};
    Position position = Position::start(game);
    Turn turn(position);
    Ply ply;
    for (const std::string_view word : words_of(answers)) {
        const std::string line = as_typed(std::string(word), false);
        if (Turn tried = turn; answer_with(tried, game, line)) {
            turn = std::move(tried);
        } else {
            (turn.capture_due() ? ply.wrong_captures : ply.wrong_moves).push_back(line);
        }
        if (turn.step() != Step::Done) continue;
        ply.move = turn.move();
        position = position.after(ply.move);
        turn = Turn(position);
        script.plies.push_back(std::exchange(ply, {}));
    }
    return script;
}

History Script::history() const {
    History history(Position::start(*game), true);
    for (const Ply& ply : plies) history.push(ply.move);
    return history;
}

std::vector<Exchange> Script::exchanges() const {
    std::vector<Exchange> all;
    Position position = Position::start(*game);
    for (int index = 0; index < std::ssize(plies); ++index) {
        const auto add = [&](const Move& move, std::vector<std::string> wrong, std::string answer) {
            for (std::string& line : wrong) line = as_typed(line, upper_case);
            all.push_back({position, move, std::move(wrong), as_typed(std::move(answer), upper_case), index,
                           all.empty() ? 0 : all.back().lines_after()});
        };
        const Ply& ply = plies[index];
        add(without_capture(ply.move), ply.wrong_moves, move_text(*game, without_capture(ply.move)));
        if (ply.move.take) add(ply.move, ply.wrong_captures, std::string(game->name_of(*ply.move.take)));
        position = position.after(ply.move);
    }
    return all;
}

std::vector<std::string> Script::lines() const {
    std::vector<std::string> all;
    for (const Exchange& exchange : exchanges()) {
        all.insert(all.end(), exchange.wrong.begin(), exchange.wrong.end());
        all.push_back(exchange.answer);
    }
    return all;
}

std::optional<Script> Script::repaired() const {
    Script script = *this;
    Position position = Position::start(*game);
    for (Ply& ply : script.plies) {
        std::vector<Move> legal = position.moves();
        std::erase_if(legal,
                      [&](const Move& move) { return without_capture(move) != without_capture(ply.move); });
        if (legal.empty()) return std::nullopt;
        if (std::ranges::count(legal, ply.move) == 0) ply.move = legal.front();

        const auto drop_legal = [&](std::vector<std::string>& lines, const Move& move) {
            std::erase_if(lines, [&](const std::string& line) {
                return !Exchange{position, move}.why_wrong(line);
            });
        };
        drop_legal(ply.wrong_moves, without_capture(ply.move));
        if (!ply.move.take) ply.wrong_captures.clear();
        drop_legal(ply.wrong_captures, ply.move);
        position = position.after(ply.move);
    }
    return script;
}

Script Script::played_on(int moves) const {
    Script script = *this;
    History game_so_far = history();
    for (std::vector<Move> quiet; moves-- > 0 && !(quiet = quiet_moves(game_so_far)).empty();) {
        script.plies.push_back({quiet.back()});
        game_so_far.push(quiet.back());
    }
    return script;
}

std::vector<Move> quiet_moves(History history) {
    std::vector<Move> moves = history.position().moves();
    std::erase_if(moves, [&](const Move& move) {
        if (history.position().events(move).size() > 1) return true;
        history.push(move);
        const bool ends = history.outcome().has_value();
        history.pop();
        return ends;
    });
    return moves;
}

}  // namespace millstack::check
