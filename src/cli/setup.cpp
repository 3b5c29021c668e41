#include "cli/setup.hpp"

#include "millstack/records/reader.hpp"
#include "millstack/support/text.hpp"

namespace millstack::cli {
namespace {

/// A variant's option names its game too, which is enough for a bare list of moves.
records::Assumptions assumptions_of(const Setup& setup) {
    records::Assumptions assumed{.game = setup.game, .position = setup.position, .draws = setup.draws};
    for (const auto& [game, variant] : setup.variants) {
        if (assumed.game != nullptr && assumed.game != game) {
            throw UsageError(concat("--", game->variant.name, " is an option of ", game->id, ", not of ",
                                    assumed.game->id));
        }
        assumed.game = game;
        assumed.variant = variant;
    }
    for (const auto& player : setup.players.values) assumed.computer_plays |= player && !player->is_human();
    return assumed;
}

records::Record first_record(const Setup& setup, const records::Assumptions& assumed) {
    if (setup.load && !setup.position) return records::load_record(*setup.load, assumed);
    // Even beside a file, a bad --position is the command line's fault, so it is read first.
    const Position start = for_option("--position", [&] {
        return setup.position ? Position::parse(*assumed.game, *setup.position, assumed.variant)
                              : Position::start(*assumed.game, assumed.variant);
    });
    if (setup.load) return records::load_record(*setup.load, assumed);
    return {History(start, setup.draws.value_or(draws_by_default(start, assumed.computer_plays)))};
}

}  // namespace

records::Record record_from(const Setup& setup, bool for_engine) {
    records::Record record = first_record(setup, assumptions_of(setup));
    if (setup.moves) {
        const int length = record.history.length();
        record.history =
            for_option("--moves", [&] { return records::with_moves(record.history, *setup.moves); });
        if (record.history.length() > length) record.declared.reset();
    }
    if (for_engine && !setup.draws && !setup.load) {
        // Moves that go on past a draw show that there were no draw rules.
        record.history = record.history.with_draws(true).value_or(record.history);
    }
    if (setup.seed) record.seed = setup.seed;
    for (const Side side : both_sides) {
        const auto& wanted = setup.players[side];
        if (wanted && wanted->level != record.players[side].level) record.players[side] = *wanted;
        if (setup.names[side]) record.players[side].name = *setup.names[side];
    }
    // The command line that began a game may also continue it, so naming its own clock doesn't reset that.
    if (setup.clock_off || (setup.clock && setup.clock != record.time_control)) {
        record.time_control = setup.clock;
        record.time_left.reset();
    }
    return record;
}

}  // namespace millstack::cli
