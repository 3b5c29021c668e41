#include "millstack/records/reader.hpp"

#include <algorithm>

#include "millstack/records/encoding.hpp"
#include "millstack/records/files.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "records/foreign.hpp"
#include "records/format.hpp"
#include "records/limits.hpp"
#include "records/move_reader.hpp"
#include "records/preamble.hpp"
#include "records/scanner.hpp"

namespace millstack::records {
namespace {

constexpr std::string_view cure_for_cut = "; if the game does stop here, end it with *";

/// A result, and the word or tag that gives it.
struct StatedResult {
    Result result;
    Token source;
};

/// How the moves of a text came to an end.
struct Closing {
    std::optional<StatedResult> verdict;  ///< The result that stands after them.
    std::optional<Token> last_word;
};

std::string decoded(std::string_view bytes) {
    if (bytes.size() > most_bytes) throw Error(too_many_bytes());
    return decode_text(bytes);
}

Tags read_tags(Scanner& scanner) {
    Tags tags;
    while (auto next = scanner.next_tag()) {
        // A newer format may change anything below this tag, so it can't wait for the others.
        if (lowercase(next->name) == lowercase(tag::format)) version_in(*next);
        tags.add(std::move(*next));
    }
    return tags;
}

/// `may_go_on` allows moves after a "*", where people add them to a saved game.
Closing read_moves(Scanner& scanner, MoveReader& reader, bool may_go_on) {
    Closing closing;
    while (auto word = scanner.next_word()) {
        if (closing.verdict && !(may_go_on && closing.verdict->result == Result::Unfinished)) {
            throw word->fault(concat("this follows the result, ", closing.verdict->source.text,
                                     ", and a file may hold only one game"));
        }
        if (const auto result = parse_result(word->text)) {
            closing.verdict = {*result, *word};
        } else {
            reader.read(*word);
        }
        closing.last_word = std::move(word);
    }
    return closing;
}

/// Throws Error if a text that has no result after its moves seems to have lost its end.
/// `closes_moves` says whether its writer always puts one there.
void check_whole(std::string_view text, const Tags& tags, const Token& last, const History& history,
                 bool closes_moves) {
    const auto promised = parse_number<int>(tags.keyword(tag::length));
    if (!promised && !closes_moves) return;
    // The "1" that is left of "12." or "1-0" would pass for a move.
    const bool may_be_stump = text.ends_with(last.text) && parse_number<int>(last.text);
    const bool complete = history.position().outcome() || (promised && history.length() >= *promised);
    if (may_be_stump || !complete) throw last.fault(concat("the file is cut short here", cure_for_cut));
}

/// The result that the tag and the closing word agree on. In an own file, a closing "*" reopens the game.
std::optional<StatedResult> agreed_verdict(const Tags& tags, const std::optional<StatedResult>& closing,
                                           bool own) {
    const Tag* tag = tags.find(tag::result);
    if (tag == nullptr || tag->keyword().empty() || tag->keyword() == "?") return closing;
    const auto result = parse_result(tag->keyword());
    if (!result) throw tag->fault("a result must be 1-0, 0-1, 1/2-1/2 or *");
    if (!closing || (closing->result == Result::Unfinished && !own)) {
        return StatedResult{*result, {tag->value, tag->line}};
    }
    if (closing->result != *result && closing->result != Result::Unfinished &&
        *result != Result::Unfinished) {
        throw closing->source.fault(
            concat("line ", tag->line, " gives the result as ", result_text(*result)));
    }
    return closing;
}

/// Gives the record a result that its moves don't lead to, such as a resignation.
void declare(Record& record, const StatedResult& verdict, Ending ending, bool draws_may_yield) {
    if (const auto outcome = record.history.outcome()) {
        if (result_of(outcome) == verdict.result) return;
        if (outcome->winner || !draws_may_yield) {
            throw verdict.source.fault(
                concat("the moves end in ", result_text(result_of(outcome)), ", as ", reason(*outcome)));
        }
        record.history = record.history.with_draws(false).value();
    }
    const auto winner = winner_of(verdict.result);
    record.declared = {winner, !winner && ending == Ending::Resignation ? Ending::Declared : ending};
}

bool is_decided_on_board(Ending ending) {
    return ending != Ending::Resignation && ending != Ending::Time && ending != Ending::Declared;
}

bool has_draws(const Preamble& preamble, const Assumptions& assumptions) {
    const bool computer_plays = assumptions.computer_plays || has_computer(preamble.players);
    return preamble.draws.value_or(draws_by_default(preamble.start, computer_plays));
}

}  // namespace

Record read_record(std::string_view bytes, const Assumptions& assumptions) {
    const std::string text = decoded(bytes);
    Scanner scanner(text);
    const Tags tags = read_tags(scanner);
    refuse_other_variants(tags);
    const bool bare = tags.all().empty();
    const bool saved = tags.find(tag::format) != nullptr;
    const bool own = saved || tags.find(tag::game) != nullptr;
    const Dialect dialect = own || bare ? Dialect{} : foreign_dialect(tags, scanner);
    const bool closes_moves = saved || dialect.closes_moves;
    if (!Scanner(scanner).next_word()) {
        if (bare) throw Error("there is no game in it: no tags and no moves");
        if (saved || !own) {
            throw tags.all().back().fault(concat("the file is cut short after this tag", cure_for_cut));
        }
    }

    const Preamble preamble = read_preamble(tags, dialect, assumptions);
    const bool draws_may_yield = !preamble.draws;
    MoveReader reader(History(preamble.start, has_draws(preamble, assumptions)),
                      {draws_may_yield, dialect.numbered_spots});
    const Closing closing = read_moves(scanner, reader, own);
    if (!closing.verdict && closing.last_word) {
        check_whole(text, tags, *closing.last_word, reader.history(), closes_moves);
    }
    Record record{.history = std::move(reader).finish(),
                  .players = preamble.players,
                  .seed = preamble.seed,
                  .time_control = preamble.time_control,
                  .time_left = preamble.time_left};

    const auto verdict = agreed_verdict(tags, closing.verdict, own);
    if (!verdict || verdict->result == Result::Unfinished) return record;
    const auto ending = own ? parse_ending(tags.keyword(tag::ending)) : std::nullopt;
    if (!ending) {
        declare(record, *verdict, foreign_ending(tags), draws_may_yield);
    } else if (!is_decided_on_board(*ending)) {
        // Any other ending is left to the moves, so that they can be edited without the tags.
        record.declared = {winner_of(verdict->result), *ending};
    }
    return record;
}

Record load_record(const std::filesystem::path& file, const Assumptions& assumptions) {
    const std::string bytes = read_file(file);
    try {
        return read_record(bytes, assumptions);
    } catch (const Error& error) {
        throw Error(concat(printable(file.string()), ": ", error.what()));
    }
}

History with_moves(History history, std::string_view text) {
    const std::string plain = decoded(text);
    Scanner scanner(plain);
    MoveReader reader(std::move(history), {});
    read_moves(scanner, reader, false);
    return std::move(reader).finish();
}

}  // namespace millstack::records
