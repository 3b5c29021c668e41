#include "records/verdict.hpp"

#include "millstack/support/text.hpp"
#include "records/foreign.hpp"

namespace millstack::records {
namespace {

/// The result that the Result tag and the end of the movetext agree on. In Millstack's own files, a final "*"
/// overrides the tag.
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
        throw fault(closing->source,
                    fmt::format("line {} gives the result as {}", tag->line, result_text(*result)));
    }
    return closing;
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

}  // namespace

void apply_verdict(Record& record, const Tags& tags, const std::optional<StatedResult>& closing, bool own,
                   bool draws_may_yield) {
    const auto verdict = agreed_verdict(tags, closing, own);
    if (!verdict || verdict->result == Result::Unfinished) return;

    if (const auto ending = own ? parse_ending(tags.keyword(tag::ending)) : std::nullopt) {
        // An ending on the board is derived from the moves, so that people can edit the moves and leave the
        // tags.
        if (!is_decided_on_board(*ending) && !record.history.position().outcome())
            record.declared = declared_outcome(verdict->result, *ending);
        return;
    }
    if (const auto outcome = record.history.outcome()) {
        if (result_of(outcome) == verdict->result) return;
        if (outcome->winner || !draws_may_yield) {
            throw fault(verdict->source, fmt::format("the moves end in {}, as {}",
                                                     result_text(result_of(outcome)), reason(*outcome)));
        }
        record.history = record.history.with_draws(false).value();
    }
    record.declared = declared_outcome(verdict->result, foreign_ending(tags));
}

}  // namespace millstack::records
