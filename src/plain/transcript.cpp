#include "plain/transcript.hpp"

#include "plain/described_transcript.hpp"
#include "plain/handout_transcript.hpp"

namespace millstack::plain {

std::unique_ptr<Transcript> make_transcript(const controller::Match& match, std::ostream& out,
                                            const Options& options) {
    if (options.describe) return std::make_unique<DescribedTranscript>(match, out, options);
    return std::make_unique<HandoutTranscript>(match, out, options);
}

void print_transcript(const records::Record& record, std::ostream& out, const Options& options) {
    controller::Match match(records::Record{record.history.prefix(0), record.players});
    match.set_people({false, false});  // Nobody types, so the transcript gives every move in full.
    const auto transcript = make_transcript(match, out, options);
    transcript->begin();
    for (const Move& move : record.history.moves()) {
        const Side mover = match.to_move();
        transcript->moved({mover, move, match.play(move), true});
    }
    if (const auto& move = record.capture_due) {
        if (move->from) match.choose(*move->from).value();
        transcript->moved({match.to_move(), *move, match.choose(move->to).value(), false});
    }
    if (const auto outcome = record.outcome()) {
        transcript->result(*outcome);
        transcript->farewell();
    } else {
        transcript->unfinished();
    }
}

}  // namespace millstack::plain
