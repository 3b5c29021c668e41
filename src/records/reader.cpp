#include "millstack/records/reader.hpp"

#include <exception>

#include "millstack/records/encoding.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "records/annotations.hpp"
#include "records/fen.hpp"
#include "records/foreign.hpp"
#include "records/limits.hpp"
#include "records/move_list.hpp"
#include "records/pgn_clock.hpp"
#include "records/preamble.hpp"
#include "records/verdict.hpp"

namespace millstack::records {
namespace {

constexpr std::string_view cure_for_cut = "; if the game does stop here, end it with *";

std::string decoded(std::string_view bytes) {
    if (bytes.size() > most_bytes) throw Error(too_many_bytes());
    return decode_text(bytes).text;
}

/// A game's text with its tag section parsed. `moves` is positioned after the tags.
struct Source {
    Scanner whole;
    Scanner moves;
    Tags tags;

    explicit Source(std::string_view decoded_text, int first_line = 1)
        : whole(decoded_text, first_line), moves(whole) {
        while (auto next = moves.next_tag()) {
            // Check the version at once, as a newer format may change the syntax of what follows.
            if (lowercase(next->name) == lowercase(tag::format)) version_in(*next);
            tags.add(std::move(*next));
        }
    }

    bool is_bare() const { return tags.all().empty(); }
    bool is_saved() const { return tags.find(tag::format) != nullptr; }
    bool is_own() const { return is_saved() || tags.find(tag::game) != nullptr; }
};

/// What was seen while reading the movetext. After an error, `words` tells how far the reading got.
struct Closing {
    int words = 0;
    std::optional<StatedResult> verdict;  ///< The result after the last move.
    std::optional<Word> last_word;
    bool annotated = false;
};

/// `may_go_on` allows moves after a "*", where people add them to a saved game.
void read_moves(Scanner scanner, MoveList& list, bool may_go_on, Closing& closing) {
    for (; auto word = scanner.next_word(); ++closing.words) {
        if (closing.verdict && !(may_go_on && closing.verdict->result == Result::Unfinished)) {
            throw fault(*word, fmt::format("this follows the result, {}", closing.verdict->source.text));
        }
        if (const auto result = parse_result(word->text)) {
            closing.verdict = {*result, *word};
        } else {
            list.read(*word);
        }
        closing.last_word = word;
    }
    closing.annotated = scanner.met_annotation();
}

/// Throws Error if a text with no result after its moves seems truncated. `closes_moves` says whether the
/// program that wrote it always ends with a result.
void check_whole(const Source& source, const Word& last, const History& history, bool closes_moves) {
    const auto promised = parse_number<int>(source.tags.keyword(tag::length));
    if (!promised && !closes_moves) return;
    // If "12." or "1-0" is truncated to "1", it looks like a Kaos move.
    const bool may_be_stump = source.whole.rest().ends_with(last.text) && parse_number<int>(last.text);
    const bool complete = history.position().outcome() || (promised && history.length() >= *promised);
    if (may_be_stump || !complete)
        throw fault(last, fmt::format("the file is cut short here{}", cure_for_cut));
}

/// Throws Error if a text with no moves after its tags seems truncated.
void check_whole_without_moves(const Source& source) {
    if (source.is_bare()) throw Error("there is no game in it: no tags and no moves");
    // Sanmill exports a set-up position as its tags alone.
    const Tags& tags = source.tags;
    const bool is_set_up =
        !tags.keyword(tag::fen).empty() && parse_number<int>(tags.keyword(tag::length)).value_or(0) == 0 &&
        parse_result(tags.keyword(tag::result)).value_or(Result::Unfinished) == Result::Unfinished;
    if (source.is_saved() || !(source.is_own() || is_set_up))
        throw tags.all().back().fault(fmt::format("the file is cut short after this tag{}", cure_for_cut));
}

Reading read_as(const Dialect& dialect, const Source& source, const Assumptions& assumptions,
                Closing& closing) {
    const Preamble preamble = read_preamble(source.tags, dialect, assumptions);
    const bool computer_plays = assumptions.computer_plays || has_computer(preamble.players);
    const Position& start = preamble.start.position;
    const bool draws_may_yield = !preamble.draws;
    MoveList list(
        {.history = preamble.start.history(preamble.draws.value_or(draws_by_default(start, computer_plays))),
         .players = preamble.players,
         .seed = preamble.seed,
         .time_control = preamble.time_control,
         .time_left = preamble.time_left,
         .capture_due = preamble.start.capture_due,
         .assistance = parse_assistance(source.tags.keyword(tag::assisted)),
         .first_result = parse_result(source.tags.keyword(tag::first_result)).value_or(Result::Unfinished),
         .other_tags = other_tags_in(source.tags)},
        draws_may_yield, dialect.numbered_spots);
    const Beginning beginning{0, list.turn()};
    read_moves(source.moves, list, source.is_own(), closing);
    if (!closing.verdict && closing.last_word)
        check_whole(source, *closing.last_word, list.history(), source.is_saved() || dialect.closes_moves);
    Reading reading = std::move(list).finish();
    Record& record = reading.record;
    apply_verdict(record, source.tags, closing.verdict, source.is_own(), draws_may_yield);
    reading.add_note(dialect.note);
    if (closing.annotated)
        reading.add_note(read_annotations(source.whole, record, beginning, dialect.numbered_spots));
    reading.add_note(adopt_pgn_clock(record, source.is_saved()));
    return reading;
}

Reading read_source(const Source& source, const Assumptions& assumptions) {
    refuse_other_variants(source.tags);
    const std::vector<Dialect> dialects = source.is_own() ? std::vector{Dialect{}}
                                          : source.is_bare()
                                              ? bare_dialects(source.moves, assumptions)
                                              : foreign_dialects(source.tags, source.moves, assumptions);
    if (!Scanner(source.moves).next_word()) check_whole_without_moves(source);

    // If every dialect fails, report the error of the one that read the most words.
    int most_words = -1;
    std::exception_ptr best_error;
    for (const Dialect& dialect : dialects) {
        Closing closing;
        try {
            return read_as(dialect, source, assumptions, closing);
        } catch (const Error&) {
            if (closing.words <= most_words) continue;
            most_words = closing.words;
            best_error = std::current_exception();
        }
    }
    std::rethrow_exception(best_error);
}

}  // namespace

void Reading::add_note(std::string_view sentence) {
    note = std::string(trim(fmt::format("{} {}", note, sentence)));
}

Start parse_start(const Game& game, std::string_view text, std::string_view variant) {
    const std::string plain = plain_punctuation(text);
    if (&game == &morris::Position::game() && is_fen(plain)) return parse_fen(plain, variant);
    return {Position::parse(game, text, variant)};
}

Reading read_game(const Collection& games, const Assumptions& assumptions) try {
    const int number = assumptions.number.value_or(1);
    if (number > games.size()) {
        require_success(games.status());
        throw Error(fmt::format("there is no game {}, as it holds only {}", number, games.size()));
    }
    // Parse the tags first, as a newer format may separate its games in another way.
    const Source source(games.text_of(number), games.first_line_of(number));
    if (!assumptions.number && games.size() > 1) {
        throw SeveralGames(fmt::format("it holds {} games, and the second begins at line {}", games.size(),
                                       games.first_line_of(2)));
    }
    Reading reading = read_source(source, assumptions);
    reading.source = {number, std::string(trim(games.text_of(number)))};
    return reading;
} catch (Error& error) {
    error.add_context(games.name());
    throw;
}

Reading read_record(std::string_view bytes, const Assumptions& assumptions) {
    return read_game(Collection(bytes), assumptions);
}

Reading load_record(const std::filesystem::path& file, const Assumptions& assumptions) {
    return read_game(Collection::load(file), assumptions);
}

bool begins_a_game(std::string_view bytes) {
    const std::string text = decoded(bytes);
    const Source source(text);
    return !source.is_bare() || begins_with_move_one(source.moves);
}

Reading play_on(Record record, std::string_view text) {
    const std::string moves = decoded(text);
    const Beginning beginning{record.history.length(), record.turn()};
    MoveList list(std::move(record), false);
    Closing closing;
    read_moves(Scanner(moves), list, false, closing);
    Reading further = std::move(list).finish();
    if (closing.annotated) further.add_note(read_annotations(Scanner(moves), further.record, beginning));
    return further;
}

}  // namespace millstack::records
