#include "records/import/dialect.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "millstack/rules/morris/position.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "records/import/keywords.hpp"
#include "records/import/rule_tags.hpp"
#include "records/pgn/tags.hpp"

namespace millstack::records {
namespace {

constexpr std::array<std::string_view, morris::point_count> playok_points{
    "a7", "d7", "g7", "b6", "d6", "f6", "c5", "d5", "e5", "a4", "b4", "c4",
    "e4", "f4", "g4", "c3", "d3", "e3", "b2", "d2", "f2", "a1", "d1", "g1"};

/// Matches "Nf3", "Bb5+", "exd5" and "O-O", but not "e4" or "B4xa1", which are also Morris moves.
bool is_chess_move(std::string_view word) {
    const auto has_at = [&](std::size_t at, std::string_view symbols) {
        return at < word.size() && symbols.find(word[at]) != std::string_view::npos;
    };
    const std::size_t square = has_at(1, "x") ? 2 : 1;
    const bool begins_well = has_at(0, "KQRBN") || (square == 2 && has_at(0, "abcdefgh"));
    return word.starts_with("O-O") ||
           (begins_well && has_at(square, "abcdefgh") && has_at(square + 1, "12345678"));
}

void refuse_chess(Scanner& moves) {
    constexpr int words_to_try = 30;
    for (int count = 0; count < words_to_try; ++count) {
        const auto word = moves.next_word();
        if (!word) return;
        const std::string_view move = std::string_view(word->text).substr(word->text.rfind('.') + 1);
        if (is_chess_move(move))
            throw error_at(*word, "this is a chess move, and Millstack doesn't play chess");
    }
}

/// Whether the moves may use PlayOK's numbers for the points. A few plain numbers up to 9 are more likely
/// Kaos.
bool may_be_playok(Scanner moves) {
    constexpr int words_to_try = 30;
    bool unlike_kaos = begins_with_move_one(moves);
    for (int count = 0; count < words_to_try; ++count) {
        const auto word = moves.next_word();
        if (!word || parse_result(word->text)) break;
        for (const Mention& mention : mentions_in(word->text).value_or(std::vector<Mention>())) {
            if (morris::Position::game().spot_named(mention.name)) return false;
            unlike_kaos = unlike_kaos || mention.joint != Joint::Gap || mention.name.size() > 1;
        }
    }
    return unlike_kaos;
}

std::string only_legal_note(std::string_view rules) {
    return fmt::format("These moves are legal only under {} rules, so those apply.", rules);
}

/// Adds a last resort for each game that is related to Nine Men's Morris. `note` is given the rules' name.
void add_related_games(std::vector<Dialect>& dialects, std::span<const morris::Rules* const> allowed,
                       const std::function<std::string(std::string_view)>& note) {
    for (const morris::Rules* rules : allowed) {
        if (rules->is_nine_mens()) continue;
        dialects.push_back({.game = &morris::Position::game(),
                            .variant = rules->name,
                            .is_last_resort = true,
                            .note = note(rules->name)});
    }
}

/// The conventions of the program that the tags name, if they name one.
Dialect dialect_of_source(const Tags& tags) {
    Dialect dialect{.game = &morris::Position::game(), .variant = "standard"};
    for (const std::string_view name : {"Site", "Event"}) {
        if (has_one_of(tags.keyword(name), {"sanmill"})) dialect.evidence = tags.find(name);
    }
    const Tag* playok =
        has_one_of(tags.keyword("Site"), {"playok", "kurnik"}) ? tags.find("Site") : tags.find("GameType");
    if (playok != nullptr) {
        dialect.evidence = playok;
        dialect.numbered_spots = playok_points;
        dialect.ends_with_result = true;
    }
    return dialect;
}

/// For a game whose tags give settings instead of the name of a rule set.
std::vector<Dialect> dialects_for_custom(Dialect source, const AllowedRules& allowed,
                                         std::string_view chosen) {
    const auto note = [&](std::string_view rules) {
        return fmt::format("The game was played with custom settings. Its moves are read under {} rules.",
                           chosen.empty() ? rules : chosen);
    };
    std::vector<Dialect> dialects;
    source.any_variant = true;
    const bool has_nine = allowed.includes(morris::standard);
    for (const morris::Rules* rules :
         has_nine ? std::vector{&morris::standard, &morris::classic} : allowed.sets) {
        source.variant = rules->name;
        source.note = note(rules->name);
        dialects.push_back(source);
    }
    if (has_nine && chosen.empty()) add_related_games(dialects, allowed.sets, note);
    return dialects;
}

}  // namespace

void refuse_other_variants(const Tags& tags) {
    rules_allowed_by(tags);  // It throws if there are none.

    const Tag* set_up = tags.find("SetUp");
    if (set_up != nullptr && set_up->keyword() != "0" && tags.find(tag::position) == nullptr &&
        tags.keyword(tag::fen).empty()) {
        throw set_up->error("the game begins from a set-up position, but no FEN or Position tag gives it");
    }
}

std::vector<Dialect> dialects_for_tags(const Tags& tags, Scanner moves, const Assumptions& assumptions) {
    refuse_chess(moves);
    Dialect source = dialect_of_source(tags);
    const AllowedRules allowed = rules_allowed_by(tags);
    const bool is_named = allowed.evidence == tags.find("Variant") || allowed.evidence == tags.find("Event");
    if (allowed.sets.size() == 1 && is_named)
        return {{source.game, allowed.sets.front()->name, allowed.evidence}};
    if (tags.keyword("Variant") == "custom" || !allowed.includes(morris::standard))
        return dialects_for_custom(source, allowed, assumptions.variant);

    // Older versions of Sanmill don't name the rules.
    const bool is_playok = !source.numbered_spots.empty();
    source.any_variant = !is_playok && std::ranges::any_of(allowed.sets, [&](const morris::Rules* rules) {
        return rules->name == assumptions.variant && !rules->is_nine_mens();
    });
    std::vector dialects{source};
    if (!is_playok && assumptions.variant.empty()) add_related_games(dialects, allowed.sets, only_legal_note);
    return dialects;
}

std::vector<Dialect> dialects_for_bare_moves(const Scanner& moves, const Assumptions& assumptions) {
    const Game& morris = morris::Position::game();
    const bool guessing = assumptions.game == nullptr && assumptions.guess_game;
    if (!guessing && assumptions.game != &morris) return {{}};

    const bool rules_open = assumptions.variant.empty();
    std::vector<Dialect> dialects;
    // Moves with letters can only be Morris, so a note is needed only when the guess is Kaos.
    if (guessing) {
        dialects.push_back({.game = &kaos::Position::game(),
                            .note = "No tag names the game, so these moves are read as Kaos."});
    }
    dialects.push_back({.game = &morris});
    if (rules_open) {
        dialects.push_back({.game = &morris, .variant = "standard", .note = only_legal_note("standard")});
    }
    if (may_be_playok(moves)) {
        dialects.push_back({.game = &morris,
                            .variant = "standard",
                            .numbered_spots = playok_points,
                            .note = fmt::format("These moves are read with PlayOK's numbers for the points{}",
                                                rules_open ? ", and its standard rules." : ".")});
    }
    if (rules_open) add_related_games(dialects, AllowedRules().sets, only_legal_note);
    return dialects;
}

bool begins_with_move_one(Scanner moves) {
    const auto first = moves.next_word();
    if (!first) return false;
    const NumberPrefix number = number_prefix(first->text);
    return number.digits == "1" && !number.mark.empty() && !number.mark.starts_with("..");
}

std::string imported_name(const Tags& tags, Side side) {
    const Tag* name = tags.find(side == Side::X ? "White" : "Black");
    return name == nullptr || normalised(name->value).empty() ? "" : printable(trim(name->value));
}

Ending imported_ending(const Tags& tags) {
    const std::string how = tags.keyword(tag::ending);
    if (has_one_of(how, {"resign"})) return Ending::Resignation;
    const bool on_time =
        how == "time" || has_one_of(how, {"on time", "time forfeit", "timeout", "time out", "out of time"});
    return on_time ? Ending::Time : Ending::Declared;
}

}  // namespace millstack::records
