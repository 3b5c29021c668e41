#include "cli/setup.hpp"

#include "millstack/records/reader.hpp"
#include "millstack/support/text.hpp"

namespace millstack::cli {
namespace {

/// Blames an option for whatever `action` refuses.
template <class Action>
auto for_option(std::string_view name, Action action) {
    try {
        return action();
    } catch (const Error& error) {
        throw UsageError(concat(name, ": ", error.what()));
    }
}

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
    if (setup.load) return records::load_record(*setup.load, assumed);
    const Position start = for_option("--position", [&] {
        return setup.position ? Position::parse(*assumed.game, *setup.position, assumed.variant)
                              : Position::start(*assumed.game, assumed.variant);
    });
    return {History(start, setup.draws.value_or(assumed.computer_plays || start.draws_by_custom()))};
}

/// The same moves under the draw rules, unless they went on past a draw, which shows that there were none.
History with_draws_if_possible(const History& history) {
    History stricter(history.start(), true);
    for (const Move& move : history.moves()) {
        if (stricter.outcome()) return history;
        stricter.push(move);
    }
    return stricter;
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
    if (for_engine && !setup.draws && !setup.load) record.history = with_draws_if_possible(record.history);
    if (setup.seed) record.seed = setup.seed;
    for (const Side side : both_sides) {
        const auto& wanted = setup.players[side];
        if (wanted && wanted->level != record.players[side].level) record.players[side] = *wanted;
    }
    return record;
}

}  // namespace millstack::cli
