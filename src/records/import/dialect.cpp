#include "records/import/dialect.hpp"

#include <algorithm>
#include <array>

#include "millstack/rules/morris/position.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "records/pgn/tags.hpp"

namespace millstack::records {
namespace {

constexpr std::array<std::string_view, morris::point_count> playok_points{
    "a7", "d7", "g7", "b6", "d6", "f6", "c5", "d5", "e5", "a4", "b4", "c4",
    "e4", "f4", "g4", "c3", "d3", "e3", "b2", "d2", "f2", "a1", "d1", "g1"};

/// Reduces a name to lower case without spaces or punctuation: "ninemensmorris".
std::string normalised(std::string_view name) {
    std::string letters = lowercase(printable(plain_punctuation(name)));
    std::erase_if(letters, [](char symbol) {
        return std::string_view(" '-_?").find(symbol) != std::string_view::npos;
    });
    return letters;
}

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> choices) {
    return std::ranges::find(choices, text) != choices.end();
}

bool has_one_of(std::string_view text, std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(
        parts, [&](std::string_view part) { return text.find(part) != std::string_view::npos; });
}

/// Throws Error if the tag asks for rules that Millstack doesn't have.
void require_supported(const Tag& tag) {
    const std::string name = normalised(tag.name);
    const std::string value = normalised(tag.value);
    if (value.empty()) return;
    const bool switched_on = !is_one_of(value, {"0", "no", "off", "false"});
    const bool usual = is_one_of(value, {"ninemensmorris", "ninemenmorris", "9mensmorris", "morris", "mill",
                                         "mills", "mühle", "standard", "standard9mm", "normal", "custom"});

    if ((name == "variant" && !usual) ||
        (name == "event" && has_one_of(value, {"twelvemensmorris", "laskermorris", "morabaraba"}))) {
        throw tag.error(fmt::format("Millstack doesn't play {}", printable(tag.value, 40)));
    }
    if (name == "gametype" && !is_one_of(value, {"70", "70,0"})) {
        throw tag.error(fmt::format("Millstack doesn't play PlayOK's game type {}; Nine Men's Morris is 70,0",
                                    printable(tag.value, 40)));
    }
    if (has_one_of(name, {"diagonal"}) && switched_on)
        throw tag.error("Millstack doesn't play Morris with diagonal lines");
    if (name == "piecescount" && value != std::to_string(morris::pieces_each)) {
        throw tag.error(
            fmt::format("Millstack doesn't play Morris with {} pieces", printable(tag.value, 40)));
    }
}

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

}  // namespace

void refuse_other_variants(const Tags& tags) {
    // Check the Variant tag first, as its name makes the most helpful message.
    if (const Tag* variant = tags.find("Variant")) require_supported(*variant);
    std::ranges::for_each(tags.all(), require_supported);

    const Tag* set_up = tags.find("SetUp");
    if (set_up != nullptr && set_up->keyword() != "0" && tags.find(tag::position) == nullptr &&
        tags.keyword(tag::fen).empty()) {
        throw set_up->error("the game begins from a set-up position, but no FEN or Position tag gives it");
    }
}

std::vector<Dialect> dialects_for_tags(const Tags& tags, Scanner moves, const Assumptions& assumptions) {
    refuse_chess(moves);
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
    if (tags.keyword("Variant") != "custom") return {dialect};

    // Sanmill writes "Custom" when any setting differs from a preset, even one that doesn't affect the rules.
    dialect.any_variant = true;
    std::vector<Dialect> dialects;
    for (const std::string_view variant : {"standard", "classic"}) {
        dialect.variant = variant;
        dialect.note =
            fmt::format("The game was played with custom settings. Its moves are read under {} rules.",
                        assumptions.variant.empty() ? variant : assumptions.variant);
        dialects.push_back(dialect);
    }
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
        dialects.push_back({.game = &morris,
                            .variant = "standard",
                            .note = "These moves are legal only under standard rules, so those apply."});
    }
    if (may_be_playok(moves)) {
        dialects.push_back({.game = &morris,
                            .variant = "standard",
                            .numbered_spots = playok_points,
                            .note = fmt::format("These moves are read with PlayOK's numbers for the points{}",
                                                rules_open ? ", and its standard rules." : ".")});
    }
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
