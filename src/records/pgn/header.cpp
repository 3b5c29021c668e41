#include "records/pgn/header.hpp"

#include <set>

#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "records/import/fen.hpp"
#include "records/pgn/tags.hpp"

namespace millstack::records {
namespace {

/// Runs a parser, and locates any error at the tag.
template <class Parser>
auto parsed_from(const Tag& tag, Parser parser) {
    try {
        return parser();
    } catch (const Error& error) {
        throw tag.error(error.cause());
    }
}

/// Finds a tag that `version` of the format introduced. Null in older versions and in other programs' files,
/// where a tag of this name may mean something else.
const Tag* since_version(int version, const Tags& tags, std::string_view name) {
    const Tag* format = tags.find(tag::format);
    return format != nullptr && version_in(*format) >= version ? tags.find(name) : nullptr;
}

const Game& read_game_tag(const Tags& tags, const Dialect& dialect, const Game* assumed) {
    const Tag* named = tags.find(tag::game);
    const Tag* evidence = named != nullptr ? named : dialect.evidence;
    const Game* game = named != nullptr ? find_game(named->keyword()) : dialect.game;
    if (evidence != nullptr) {
        if (game == nullptr)
            throw evidence->error("Millstack doesn't play " + printable(evidence->value, 40));
        if (assumed == nullptr || assumed == game) return *game;
        throw evidence->error(fmt::format("this is a game of {}, not of {}", game->title, assumed->title));
    }
    if (assumed != nullptr) return *assumed;
    if (game != nullptr) return *game;

    throw Error(fmt::format("no tag says which game this is, so name the game ({}) on the command line",
                            game_choices()));
}

std::string read_variant(const Game& game, const Tags& tags, const Dialect& dialect,
                         std::string_view assumed) {
    const std::string_view option = game.variant.name;
    for (const Game* other : all_games()) {
        const Tag* stray = other->variant.name == option ? nullptr : tags.find(other->variant.name);
        if (stray != nullptr) throw stray->error(fmt::format("{} has no such option", game.title));
    }

    if (const Tag* stray = dialect.game == nullptr ? tags.find("Variant") : nullptr) {
        throw stray->error(
            fmt::format("a game of {} gives this in its {} tag", game.title, capitalised(option)));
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
    throw evidence->error(fmt::format("this game was played with --{} {}, not {}", option, variant, wanted));
}

/// Whether the starts are equal apart from the count of quiet plies, which only a FEN gives.
bool is_same_place(const Start& one, const Start& other) {
    return one.position == other.position && one.capture_due == other.capture_due;
}

Start read_start(const Game& game, const std::string& variant, const Tags& tags, const Dialect& dialect,
                 const std::optional<std::string>& assumed) {
    Start start{Position::start(game, variant)};
    const Tag* given = tags.find(tag::position);
    if (given != nullptr)
        start = parsed_from(*given, [&] { return parse_start(game, given->value, variant); });
    if (const Tag* fen = tags.find(tag::fen); fen != nullptr && !fen->keyword().empty()) {
        if (&game != &morris::Position::game()) throw fen->error(fmt::format("{} has no FEN", game.title));
        const Start set_up =
            parsed_from(*fen, [&] { return parse_fen(plain_punctuation(fen->value), variant); });
        if (given != nullptr && !is_same_place(set_up, start))
            throw fen->error(fmt::format("line {} gives another start", given->line));
        start = set_up;
        given = fen;
    }
    if (const Tag* quiet = since_version(5, tags, tag::quiet_plies)) {
        if (&game != &morris::Position::game())
            throw quiet->error(fmt::format("{} has no quiet plies", game.title));
        start.quiet_turns = parsed_from(*quiet, [&] { return parse_quiet_plies(quiet->keyword()); });
    }
    if (!assumed) return start;
    const Start wanted = parse_start(game, *assumed, variant);
    const Tag* evidence = given != nullptr ? given : dialect.evidence;
    if (evidence == nullptr) return wanted;
    if (is_same_place(wanted, start)) return wanted.quiet_turns > 0 ? wanted : start;
    throw evidence->error(fmt::format("this game doesn't start from {}", wanted.position.text()));
}

Player read_player(const Position& start, const Tags& tags, Side side) {
    const Tag* level = tags.find(tag::player(side));
    const Tag* name = tags.find(tag::name(side));
    Player player{.level = level != nullptr ? level_in(*level) : std::nullopt,
                  .name = name != nullptr ? printable(name->value) : imported_name(tags, side)};
    if (level != nullptr && player.is_perfect() && !start.variant_facts().has_perfect_player)
        throw level->error("only Nine Men's Morris has a perfect player");
    return player;
}

void read_clock(const Tags& tags, GameHeader& header) {
    const Tag* clock = since_version(2, tags, tag::clock);
    if (clock != nullptr)
        header.time_control = parsed_from(*clock, [&] { return parse_time_control(clock->keyword()); });
    for (const Side side : both_sides) {
        const Tag* left = since_version(2, tags, tag::time_left(side));
        if (left == nullptr) continue;
        if (clock == nullptr)
            throw left->error(fmt::format("there is no {} tag to go with this", tag::clock));
        if (!header.time_left) header.time_left.emplace(header.time_control->base, header.time_control->base);
        (*header.time_left)[side] = parsed_from(*left, [&] { return parse_seconds(left->keyword()); });
    }
}

/// The tags that share a name with one of Millstack's but mean something else. They are kept with the prefix
/// "Original".
std::set<const Tag*> name_clashes_in(const Tags& tags) {
    std::set<const Tag*> clashes;
    const auto add_if_older_than = [&](int version, std::string_view name) {
        const Tag* found = tags.find(name);
        if (found != nullptr && since_version(version, tags, name) == nullptr) clashes.insert(found);
    };
    add_if_older_than(2, tag::clock);
    for (const Side side : both_sides) add_if_older_than(2, tag::time_left(side));
    add_if_older_than(5, tag::quiet_plies);
    if (const Tag* ending = tags.find(tag::ending); ending != nullptr && !parse_ending(ending->keyword()))
        clashes.insert(ending);
    return clashes;
}

}  // namespace

GameHeader read_header(const Tags& tags, const Dialect& dialect, const Assumptions& assumptions) {
    const Game& game = read_game_tag(tags, dialect, assumptions.game);
    const std::string variant = read_variant(game, tags, dialect, assumptions.variant);
    const Start start = read_start(game, variant, tags, dialect, assumptions.position);
    GameHeader header{
        .start = start,
        .players = {read_player(start.position, tags, Side::X), read_player(start.position, tags, Side::O)},
        .draws = assumptions.draws};

    if (const Tag* seed = tags.find(tag::seed)) {
        header.seed = parse_number<std::uint64_t>(seed->keyword());
        if (!header.seed) throw seed->error("a seed must be a whole number that fits in 64 bits");
    }
    if (const Tag* draws = tags.find(tag::draws)) {
        const std::string keyword = draws->keyword();
        if (keyword != "on" && keyword != "off") throw draws->error("draws must be on or off");
        if (!header.draws) header.draws = keyword == "on";
    }
    read_clock(tags, header);
    return header;
}

std::vector<std::pair<std::string, std::string>> other_tags_in(const Tags& tags) {
    std::vector<std::pair<std::string, std::string>> kept;
    const std::set<const Tag*> clashes = name_clashes_in(tags);
    std::set<std::string> names;
    for (const Tag& found : tags.all()) {
        const bool interpreted = tag::is_interpreted(found.name);
        if (interpreted && !clashes.contains(&found)) continue;
        std::string name = fmt::format("{}{}", interpreted ? tag::original : "", printable(found.name));
        if (names.insert(lowercase(name)).second) kept.emplace_back(std::move(name), printable(found.value));
    }
    return kept;
}

}  // namespace millstack::records
