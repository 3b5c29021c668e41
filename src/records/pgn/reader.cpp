#include "millstack/records/reader.hpp"

#include <exception>

#include "millstack/records/encoding.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "records/import/clock.hpp"
#include "records/import/dialect.hpp"
#include "records/import/fen.hpp"
#include "records/import/rule_tags.hpp"
#include "records/limits.hpp"
#include "records/pgn/annotations.hpp"
#include "records/pgn/header.hpp"
#include "records/pgn/main_line.hpp"
#include "records/pgn/tags.hpp"

namespace millstack::records {
namespace {

constexpr std::string_view truncation_advice = "; if the game does stop here, end it with *";

/// A result, and the word or tag that gives it.
struct StatedResult {
    Result result;
    Word source;
};

/// The result that the Result tag and the end of the movetext agree on. In Millstack's own files, a final "*"
/// overrides the tag.
std::optional<StatedResult> agreed_result(const Tags& tags, const std::optional<StatedResult>& final_result,
                                          bool own) {
    const Tag* tag = tags.find(tag::result);
    if (tag == nullptr || tag->keyword().empty() || tag->keyword() == "?") return final_result;
    const auto result = parse_result(tag->keyword());
    if (!result) throw tag->error("a result must be 1-0, 0-1, 1/2-1/2 or *");
    if (!final_result || (final_result->result == Result::Unfinished && !own)) {
        return StatedResult{*result, {tag->value, tag->line}};
    }
    if (final_result->result != *result && final_result->result != Result::Unfinished &&
        *result != Result::Unfinished) {
        throw error_at(final_result->source,
                       fmt::format("line {} gives the result as {}", tag->line, result_text(*result)));
    }
    return final_result;
}

/// A draw is never a resignation, whatever the Termination tag says.
Outcome declared_outcome(Result result, Ending ending) {
    const auto winner = winner_of(result);
    return {winner, !winner && ending == Ending::Resignation ? Ending::Declared : ending};
}

bool is_decided_on_board(Ending ending) {
    return ending != Ending::Resignation && ending != Ending::Time && ending != Ending::Abandoned &&
           ending != Ending::Declared;
}

/// Sets Record::declared if the stated result doesn't follow from the moves, as after a resignation. `own`
/// says whether the tags are Millstack's. Throws Error if the Result tag, the final result and the moves
/// disagree.
void apply_result(Record& record, const Tags& tags, const std::optional<StatedResult>& final_result, bool own,
                  bool draws_optional) {
    const auto stated = agreed_result(tags, final_result, own);
    if (!stated || stated->result == Result::Unfinished) return;

    if (const auto ending = own ? parse_ending(tags.keyword(tag::ending)) : std::nullopt) {
        // An ending on the board is derived from the moves, so that people can edit the moves and leave the
        // tags.
        if (!is_decided_on_board(*ending) && !record.history.position().outcome())
            record.declared = declared_outcome(stated->result, *ending);
        return;
    }
    if (const auto outcome = record.history.outcome()) {
        if (result_of(outcome) == stated->result) return;
        if (outcome->winner || !draws_optional) {
            throw error_at(stated->source, fmt::format("the moves end in {}, as {}",
                                                       result_text(result_of(outcome)), reason(*outcome)));
        }
        record.history = record.history.with_draws(false).value();
    }
    record.declared = declared_outcome(stated->result, imported_ending(tags));
}

DecodedText decode_within_limit(std::string_view bytes) {
    if (bytes.size() > max_bytes) throw Error(too_many_bytes());
    return decode_text(bytes);
}

/// A game's text with its tag section parsed. `moves` is positioned after the tags.
struct TaggedText {
    Scanner whole;
    Scanner moves;
    Tags tags;

    explicit TaggedText(std::string_view decoded_text, int first_line = 1)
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
struct MovetextSummary {
    int words = 0;
    std::optional<StatedResult> stated;  ///< The result after the last move.
    std::optional<Word> last_word;
    bool annotated = false;
};

/// `may_go_on` allows moves after a "*", where people add them to a saved game.
void read_moves(Scanner scanner, MainLineReader& main_line, bool may_go_on, MovetextSummary& summary) {
    for (; auto word = scanner.next_word(); ++summary.words) {
        if (summary.stated && !(may_go_on && summary.stated->result == Result::Unfinished)) {
            throw error_at(*word, fmt::format("this follows the result, {}", summary.stated->source.text));
        }
        if (const auto result = parse_result(word->text)) {
            summary.stated = {*result, *word};
        } else {
            main_line.read(*word);
        }
        summary.last_word = word;
    }
    summary.annotated = scanner.saw_annotation();
}

/// Throws Error if a text with no result after its moves seems truncated. `ends_with_result` says whether the
/// program that wrote it always ends with a result.
void check_truncation(const TaggedText& source, const Word& last, const History& history,
                      bool ends_with_result) {
    const auto promised = parse_number<int>(source.tags.keyword(tag::length));
    if (!promised && !ends_with_result) return;
    // If "12." or "1-0" is truncated to "1", it looks like a Kaos move.
    const bool may_be_truncated = source.whole.rest().ends_with(last.text) && parse_number<int>(last.text);
    const bool complete = history.position().outcome() || (promised && history.length() >= *promised);
    if (may_be_truncated || !complete)
        throw error_at(last, fmt::format("the file is cut short here{}", truncation_advice));
}

/// Throws Error if a text with no moves after its tags seems truncated.
void check_truncation_after_tags(const TaggedText& source) {
    if (source.is_bare()) throw Error("there is no game in it: no tags and no moves");
    // Sanmill exports a set-up position as its tags alone.
    const Tags& tags = source.tags;
    const bool is_set_up =
        !tags.keyword(tag::fen).empty() && parse_number<int>(tags.keyword(tag::length)).value_or(0) == 0 &&
        parse_result(tags.keyword(tag::result)).value_or(Result::Unfinished) == Result::Unfinished;
    if (source.is_saved() || !(source.is_own() || is_set_up))
        throw tags.all().back().error(
            fmt::format("the file is cut short after this tag{}", truncation_advice));
}

Reading read_as(const Dialect& dialect, const TaggedText& source, const Assumptions& assumptions,
                MovetextSummary& summary) {
    const GameHeader header = read_header(source.tags, dialect, assumptions);
    const bool computer_plays = assumptions.computer_plays || has_computer(header.players);
    const Position& start = header.start.position;
    if (const auto* own = start.get_if<morris::Position>()) require_allowed(source.tags, own->rules());
    const bool draws_optional = !header.draws;
    MainLineReader main_line(
        {.history = header.start.history(header.draws.value_or(draws_by_default(start, computer_plays))),
         .players = header.players,
         .seed = header.seed,
         .time_control = header.time_control,
         .time_left = header.time_left,
         .capture_due = header.start.capture_due,
         .assistance = parse_assistance(source.tags.keyword(tag::assisted)),
         .first_result = parse_result(source.tags.keyword(tag::first_result)).value_or(Result::Unfinished),
         .other_tags = other_tags_in(source.tags)},
        draws_optional, dialect.numbered_spots);
    const MovetextStart text_start{0, main_line.turn()};
    read_moves(source.moves, main_line, source.is_own(), summary);
    if (!summary.stated && summary.last_word)
        check_truncation(source, *summary.last_word, main_line.history(),
                         source.is_saved() || dialect.ends_with_result);
    if (const auto& word = main_line.landing_on_own_line(); word && dialect.is_last_resort)
        throw error_at(*word, "a slide that is split over two lines needs a dash");
    Reading reading = std::move(main_line).finish();
    Record& record = reading.record;
    apply_result(record, source.tags, summary.stated, source.is_own(), draws_optional);
    reading.add_note(dialect.note);
    if (summary.annotated)
        reading.add_note(read_annotations(source.whole, record, text_start, dialect.numbered_spots));
    reading.add_note(import_clock(record, source.is_saved()));
    return reading;
}

/// The error to report if every dialect fails: that of the one that read the most words. A last resort may
/// get past a mistyped move by chance, so its error is only added to that.
class LikeliestError {
public:
    /// Call it while `error` is being handled. The last resorts must come last.
    void consider(const Error& error, const Dialect& dialect, int words) {
        if (error_ && words <= words_ + (dialect.is_last_resort ? 1 : 0)) return;
        words_ = words;
        if (dialect.is_last_resort) {
            addition_ =
                fmt::format("; under {} rules the first fault is at {}", dialect.variant, error.what());
        } else {
            error_ = std::current_exception();
        }
    }

    [[noreturn]] void rethrow() const try { std::rethrow_exception(error_); } catch (const Error& error) {
        if (addition_.empty()) throw;
        throw Error(error.location(), error.cause() + addition_);
    }

private:
    int words_ = 0;
    std::exception_ptr error_;
    std::string addition_;
};

Reading read_with_best_dialect(const TaggedText& source, const Assumptions& assumptions) {
    refuse_other_variants(source.tags);
    const std::vector<Dialect> dialects = source.is_own() ? std::vector{Dialect{}}
                                          : source.is_bare()
                                              ? dialects_for_bare_moves(source.moves, assumptions)
                                              : dialects_for_tags(source.tags, source.moves, assumptions);
    if (!Scanner(source.moves).next_word()) check_truncation_after_tags(source);

    std::vector<Reading> guesses;
    LikeliestError failure;
    for (const Dialect& dialect : dialects) {
        MovetextSummary summary;
        try {
            Reading reading = read_as(dialect, source, assumptions, summary);
            if (!dialect.is_last_resort) return reading;
            guesses.push_back(std::move(reading));
        } catch (const Error& error) {
            failure.consider(error, dialect, summary.words);
        }
    }
    if (guesses.empty()) failure.rethrow();
    if (guesses.size() > 1) {
        throw Error(fmt::format(
            "these moves are legal under both {} and {} rules, so say which with --rules or a Rules tag",
            guesses[0].record.history.start().variant(), guesses[1].record.history.start().variant()));
    }
    return std::move(guesses.front());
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
    const TaggedText source(games.text_of(number), games.first_line_of(number));
    if (!assumptions.number && games.size() > 1) {
        throw SeveralGames(fmt::format("it holds {} games, and the second begins at line {}", games.size(),
                                       games.first_line_of(2)));
    }
    Reading reading = read_with_best_dialect(source, assumptions);
    reading.add_note(games.encoding_note());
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
    const std::string text = decode_within_limit(bytes).text;
    const TaggedText source(text);
    return !source.is_bare() || begins_with_move_one(source.moves);
}

Reading play_on(Record record, std::string_view text) {
    const DecodedText moves = decode_within_limit(text);
    const MovetextStart text_start{record.history.length(), record.turn()};
    MainLineReader main_line(std::move(record), false);
    MovetextSummary summary;
    read_moves(Scanner(moves.text), main_line, false, summary);
    Reading further = std::move(main_line).finish();
    if (summary.annotated)
        further.add_note(read_annotations(Scanner(moves.text), further.record, text_start));
    further.add_note(moves.note);
    return further;
}

}  // namespace millstack::records
