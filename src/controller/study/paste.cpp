#include "millstack/controller/study/paste.hpp"

#include <algorithm>
#include <cstdlib>

#include "millstack/records/encoding.hpp"
#include "millstack/records/move_reader.hpp"
#include "millstack/support/error.hpp"
#include "millstack/support/text.hpp"

namespace millstack::controller {
namespace {

template <class Reader>
Paste attempt(Reader read) try {
    return read();
} catch (const records::SeveralGames& several) {
    return Error(fmt::format("{}; paste one at a time", several.what()));
} catch (const Error& error) {
    // Most pastes are a single line, whose number would only confuse.
    const Error::Location& location = error.location();
    return location.line == 1 && error.context().empty() ? Error({0, location.excerpt}, error.cause())
                                                         : error;
}

long slashes_in(std::string_view text) {
    return std::ranges::count(text, '/');
}

bool is_like_position(std::string_view text) {
    const std::string_view board = text.substr(0, text.find(' '));
    return slashes_in(board) >= 2 && board.find_first_not_of("/.XOxo@*") == std::string_view::npos;
}

records::Reading read_position(std::string_view text, const Match* board) {
    // The games' positions differ in their number of slashes, so take the game whose number is nearest.
    const Game& game = *std::ranges::min(all_games(), {}, [&](const Game* candidate) {
        return std::abs(slashes_in(Position::start(*candidate).text()) - slashes_in(text));
    });
    const bool same_game = board != nullptr && &board->game() == &game;
    const records::Start start =
        records::parse_start(game, text, same_game ? board->position().variant() : "");
    records::Record record{start.history(draws_by_default(start.position, false))};
    record.capture_due = start.capture_due;
    return {std::move(record)};
}

/// Whether the text is meant as moves or a game at all, so that its first mistake is worth naming.
bool is_like_moves(std::string_view text) try {
    const auto words = records::words_in(text.substr(0, text.find_first_of(" \t\n")));
    return !words.empty() && mentions_in(words.front().text);
} catch (const Error&) {
    return text.starts_with('[');
}

/// Whether the first move is written as this game's are.
bool is_meant_for(const Game& game, std::string_view text) {
    for (const records::Word& word : records::words_in(text)) {
        const auto mentions = mentions_in(word.text);
        if (!mentions || !mentions->empty()) return mentions && game.spot_named(mentions->front().name);
    }
    return false;
}

/// Throws Error if the text repeats the board's moves, which would then be played a second time.
void refuse_overlap(const History& history, std::string_view text) {
    const auto number = parse_number<int>(text.substr(0, text.find('.')));
    const int coming = coming_move_number(history);
    if (number && text.find('.') != std::string_view::npos && *number < coming)
        throw Error(fmt::format("it begins at move {}, and this game is at move {}", *number, coming));
}

std::vector<Move> moves_after(const Match& board, std::string_view text) {
    refuse_overlap(board.history(), text);
    const records::Record further = records::play_on(board.record(), text).record;
    const auto added = further.history.moves().subspan(board.history().length());
    std::vector<Move> moves(added.begin(), added.end());
    if (further.capture_due && (!moves.empty() || !board.record().capture_due))
        moves.push_back(*further.capture_due);
    if (moves.empty()) throw Error("there is no move in it");
    return moves;
}

Paste read_moves(std::string_view text, const Match* board) {
    Paste game = attempt([&] { return records::read_record(text, {.guess_game = true}); });
    if (board == nullptr) return game;
    // A list without tags is likeliest to be meant for the board's own rules.
    const auto* guessed = std::get_if<records::Reading>(&game);
    if (!text.starts_with('[') && (guessed == nullptr || &guessed->record.history.game() == &board->game())) {
        Paste alike = attempt([&] {
            return records::read_record(text, {&board->game(), board->position().variant()});
        });
        if (!std::holds_alternative<Error>(alike)) game = std::move(alike);
    }

    const auto* reading = std::get_if<records::Reading>(&game);
    const bool begins_game = records::begins_a_game(text);
    // To play such a game on this board would lose something: its start or its result.
    if (board->history().length() > 0 ? begins_game : reading != nullptr && reading->record.declared)
        return game;
    Paste moves = attempt([&] { return moves_after(*board, text); });
    if (!std::holds_alternative<Error>(moves)) return moves;
    if (text.starts_with('[')) return game;
    return reading != nullptr && (begins_game || !is_meant_for(board->game(), text)) ? game : moves;
}

}  // namespace

Paste read_paste(std::string_view bytes, const Match* board) {
    const std::string decoded = records::decode_text(bytes).text;
    const std::string_view text = trim(decoded);
    if (is_like_position(text)) return attempt([&] { return read_position(text, board); });
    Paste paste = attempt([&] { return read_moves(text, board); });
    if (!std::holds_alternative<Error>(paste) || is_like_moves(text)) return paste;
    return Error("it is not moves, a game or a position");
}

}  // namespace millstack::controller
