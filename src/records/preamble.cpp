#include "records/preamble.hpp"

#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "records/fen.hpp"
#include "records/format.hpp"

namespace millstack::records {
namespace {

/// Runs a parser, and adds the tag's line to its complaint.
template <class Parser>
auto parsed_from(const Tag& tag, Parser parser) {
    try {
        return parser();
    } catch (const Error& error) {
        throw tag.fault(error.what());
    }
}

const Game& read_game(const Tags& tags, const Dialect& dialect, const Game* assumed) {
    const Tag* named = tags.find(tag::game);
    const Tag* evidence = named != nullptr ? named : dialect.evidence;
    const Game* game = named != nullptr ? find_game(named->keyword()) : dialect.game;
    if (evidence != nullptr) {
        if (game == nullptr)
            throw evidence->fault("Millstack doesn't play " + printable(evidence->value, 40));
        if (assumed == nullptr || assumed == game) return *game;
        throw evidence->fault(concat("this is a game of ", game->title, ", not of ", assumed->title));
    }
    if (assumed != nullptr) return *assumed;
    if (game != nullptr) return *game;

    throw Error(concat("no tag says which game this is, so name the game (", game_choices(),
                       ") on the command line"));
}

std::string read_variant(const Game& game, const Tags& tags, const Dialect& dialect,
                         std::string_view assumed) {
    const std::string_view option = game.variant.name;
    for (const Game* other : all_games()) {
        const Tag* stray = other->variant.name == option ? nullptr : tags.find(other->variant.name);
        if (stray != nullptr) throw stray->fault(concat(game.title, " has no such option"));
    }

    if (const Tag* stray = dialect.game == nullptr ? tags.find("Variant") : nullptr) {
        throw stray->fault(
            concat("a game of ", game.title, " gives this in its ", capitalised(option), " tag"));
    }

    std::string variant(dialect.game == &game ? dialect.variant : "");
    const Tag* evidence = dialect.any_variant ? nullptr : dialect.evidence;
    if (const Tag* named = tags.find(option)) {
        variant = parsed_from(*named, [&] { return Position::start(game, named->keyword()); }).variant();
        evidence = named;
    }
    if (assumed.empty()) return variant;
    std::string wanted = Position::start(game, assumed).variant();
    if (evidence == nullptr || wanted == variant) return wanted;
    throw evidence->fault(concat("this game was played with --", option, ' ', variant, ", not ", wanted));
}

Start read_start(const Game& game, const std::string& variant, const Tags& tags, const Dialect& dialect,
                 const std::optional<std::string>& assumed) {
    Start start{Position::start(game, variant)};
    const Tag* given = tags.find(tag::position);
    if (given != nullptr)
        start = parsed_from(*given, [&] { return parse_start(game, given->value, variant); });
    if (const Tag* fen = tags.find(tag::fen); fen != nullptr && !fen->keyword().empty()) {
        if (&game != &morris::Position::game()) throw fen->fault(concat(game.title, " has no FEN"));
        const Start set_up =
            parsed_from(*fen, [&] { return parse_fen(plain_punctuation(fen->value), variant); });
        if (given != nullptr && set_up != start)
            throw fen->fault(concat("line ", given->line, " gives another start"));
        start = set_up;
        given = fen;
    }
    if (!assumed) return start;
    const Start wanted = parse_start(game, *assumed, variant);
    const Tag* evidence = given != nullptr ? given : dialect.evidence;
    if (evidence == nullptr || wanted == start) return wanted;
    throw evidence->fault(concat("this game doesn't start from ", wanted.position.text()));
}

Player read_player(const Game& game, const Tags& tags, Side side) {
    const Tag* level = tags.find(tag::player(side));
    const Tag* name = tags.find(tag::name(side));
    Player player{.level = level != nullptr ? level_in(*level) : std::nullopt,
                  .name = name != nullptr ? printable(name->value) : foreign_name(tags, side)};
    if (level != nullptr && player.is_perfect() && !game.has_perfect_player)
        throw level->fault("only Morris has a perfect player");
    return player;
}

void read_clock(const Tags& tags, Preamble& preamble) {
    const Tag* clock = tags.find(tag::clock);
    if (clock != nullptr)
        preamble.time_control = parsed_from(*clock, [&] { return parse_time_control(clock->keyword()); });
    for (const Side side : both_sides) {
        const Tag* left = tags.find(tag::time_left(side));
        if (left == nullptr) continue;
        if (clock == nullptr) throw left->fault(concat("there is no ", tag::clock, " tag to go with this"));
        if (!preamble.time_left)
            preamble.time_left.emplace(preamble.time_control->base, preamble.time_control->base);
        (*preamble.time_left)[side] = parsed_from(*left, [&] { return parse_seconds(left->keyword()); });
    }
}

}  // namespace

Preamble read_preamble(const Tags& tags, const Dialect& dialect, const Assumptions& assumptions) {
    const Game& game = read_game(tags, dialect, assumptions.game);
    const std::string variant = read_variant(game, tags, dialect, assumptions.variant);
    Preamble preamble{.start = read_start(game, variant, tags, dialect, assumptions.position),
                      .players = {read_player(game, tags, Side::X), read_player(game, tags, Side::O)},
                      .draws = assumptions.draws};

    if (const Tag* seed = tags.find(tag::seed)) {
        preamble.seed = parse_number<std::uint64_t>(seed->keyword());
        if (!preamble.seed) throw seed->fault("a seed must be a whole number that fits in 64 bits");
    }
    if (const Tag* draws = tags.find(tag::draws)) {
        const std::string keyword = draws->keyword();
        if (keyword != "on" && keyword != "off") throw draws->fault("draws must be on or off");
        if (!preamble.draws) preamble.draws = keyword == "on";
    }
    // In version 1 and in other programs' records, tags of the same names may mean anything.
    const Tag* format = tags.find(tag::format);
    if (format != nullptr && version_in(*format) >= 2) read_clock(tags, preamble);
    return preamble;
}

}  // namespace millstack::records
