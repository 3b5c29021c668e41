#include "millstack/records/reader.hpp"

#include "millstack/records/files.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "records/foreign.hpp"
#include "records/format.hpp"
#include "records/limits.hpp"
#include "records/move_reader.hpp"
#include "records/scanner.hpp"
#include "records/setup.hpp"

namespace millstack::records {
namespace {

/// A result, and the word or tag that gives it.
struct Verdict {
    Result result;
    Word source;
};

/// How the moves of a text came to an end.
struct Closing {
    std::optional<Verdict> verdict;  ///< The result that stands after them.
    std::optional<Word> last_word;
};

std::string decoded(std::string_view bytes) {
    if (bytes.size() > most_bytes) throw Error(too_many_bytes());
    return decode_text(bytes);
}

Tags read_tags(Scanner& scanner) {
    Tags tags;
    while (auto next = scanner.next_tag()) {
        // A newer format may change anything below this tag, so it can't wait for the others.
        if (lowercase(next->name) == lowercase(tag::format)) check_format(*next);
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

/// A text without its closing result is whole only if it has every move that its tags count.
void check_whole(std::string_view text, const Tags& tags, const Closing& closing, const History& history) {
    const auto promised = parse_number<int>(tags.keyword(tag::length));
    if (closing.verdict || !closing.last_word || tags.find(tag::format) == nullptr) return;
    // The "1" that is left of "12." or "1-0" would pass for a move.
    const std::string& last = closing.last_word->text;
    const bool may_be_stump = text.ends_with(last) && parse_number<int>(last);
    if (promised && history.length() >= *promised && !may_be_stump) return;
    throw closing.last_word->fault("the file is cut short here; if the game does stop here, end it with *");
}

/// The result that the tag and the closing word agree on. In an own file, a closing "*" reopens the game.
std::optional<Verdict> agreed_verdict(const Tags& tags, const std::optional<Verdict>& closing, bool own) {
    const Tag* tag = tags.find(tag::result);
    if (tag == nullptr || tag->keyword().empty() || tag->keyword() == "?") return closing;
    const auto result = parse_result(tag->keyword());
    if (!result) throw tag->fault("a result must be 1-0, 0-1, 1/2-1/2 or *");
    if (!closing || (closing->result == Result::Unfinished && !own))
        return Verdict{*result, {tag->value, tag->line}};
    if (closing->result != *result && closing->result != Result::Unfinished &&
        *result != Result::Unfinished) {
        throw closing->source.fault(
            concat("line ", tag->line, " gives the result as ", result_text(*result)));
    }
    return closing;
}

/// Gives the record a result that its moves don't lead to, such as a resignation.
void declare(Record& record, const Verdict& verdict, Ending ending, bool draws_may_yield) {
    if (verdict.result == Result::Unfinished) return;
    if (const auto outcome = record.history.outcome()) {
        if (result_of(outcome) == verdict.result) return;
        if (outcome->winner || !draws_may_yield) {
            throw verdict.source.fault(
                concat("the moves end in ", result_text(result_of(outcome)), ", as ", reason(*outcome)));
        }
        record.history = without_draws(record.history);
    }
    const auto winner = winner_of(verdict.result);
    record.declared = {winner, !winner && ending == Ending::Resignation ? Ending::Declared : ending};
}

bool is_decided_on_board(Ending ending) {
    return ending != Ending::Resignation && ending != Ending::Time && ending != Ending::Declared;
}

}  // namespace

Record read_record(std::string_view bytes, const Assumptions& assumptions) {
    const std::string text = decoded(bytes);
    Scanner scanner(text);
    const Tags tags = read_tags(scanner);
    const bool bare = tags.all().empty();
    if (bare && !Scanner(scanner).next_word()) throw Error("there is no game in it: no tags and no moves");

    refuse_other_variants(tags);
    const bool own = tags.find(tag::format) != nullptr || tags.find(tag::game) != nullptr;
    if (tags.find(tag::format) != nullptr && !Scanner(scanner).next_word()) {
        throw tags.all().back().fault(
            "the file is cut short after this tag; if there are no moves, end it with *");
    }
    const Dialect dialect = own || bare ? Dialect{} : foreign_dialect(tags, scanner);
    const Setup setup = read_setup(tags, dialect, assumptions);

    const bool people_only =
        !assumptions.computer_plays && setup.players[Side::X].is_human() && setup.players[Side::O].is_human();
    const bool draws = setup.draws.value_or(setup.start.draws_by_custom() || !people_only);
    const bool draws_may_yield = !setup.draws;
    MoveReader reader(History(setup.start, draws), {draws_may_yield, dialect.numbered_spots});
    const Closing closing = read_moves(scanner, reader, own);
    check_whole(text, tags, closing, reader.history());
    Record record{.history = std::move(reader).finish(), .players = setup.players, .seed = setup.seed};

    // The moves decide a result that came from the board, so that they can be edited without the tags.
    const auto verdict = agreed_verdict(tags, closing.verdict, own);
    const auto ending = own ? parse_ending(tags.keyword(tag::ending)) : std::nullopt;
    if (verdict && !(ending && is_decided_on_board(*ending))) {
        declare(record, *verdict, foreign_ending(tags), draws_may_yield);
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
