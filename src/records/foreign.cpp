#include "records/foreign.hpp"

#include <algorithm>
#include <array>

#include "millstack/rules/morris/position.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "records/format.hpp"

namespace millstack::records {
namespace {

constexpr std::array<std::string_view, morris::point_count> playok_points{
    "a7", "d7", "g7", "b6", "d6", "f6", "c5", "d5", "e5", "a4", "b4", "c4",
    "e4", "f4", "g4", "c3", "d3", "e3", "b2", "d2", "f2", "a1", "d1", "g1"};

/// A name without its case, spaces and punctuation: "ninemensmorris".
std::string squeezed(std::string_view name) {
    std::string letters = lowercase(plain_punctuation(name));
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

/// Why a tag rules the record out, or nothing.
std::string objection_to(const Tag& tag) {
    const std::string name = squeezed(tag.name);
    const std::string value = squeezed(tag.value);
    if (value.empty()) return "";
    const bool switched_on = !is_one_of(value, {"0", "no", "off", "false"});
    const bool usual = is_one_of(value, {"ninemensmorris", "ninemenmorris", "9mensmorris", "morris", "mill",
                                         "mills", "mühle", "standard", "normal"});

    if ((name == "variant" && !usual) ||
        (name == "event" && has_one_of(value, {"twelvemensmorris", "laskermorris", "morabaraba"}))) {
        return concat("Millstack doesn't play ", printable(tag.value, 40));
    }
    if (name == "gametype" && !is_one_of(value, {"70", "70,0"})) {
        return concat("Millstack doesn't play PlayOK's game type ", printable(tag.value, 40),
                      "; Nine Men's Morris is 70,0");
    }
    if (has_one_of(name, {"diagonal"}) && switched_on)
        return "Millstack doesn't play Morris with diagonal lines";
    if (name == "piecescount" && value != std::to_string(morris::pieces_each)) {
        return concat("Millstack doesn't play Morris with ", printable(tag.value, 40), " pieces");
    }
    if (name == "fen") return "Millstack can't read this set-up position; give it in a Position tag instead";
    return "";
}

/// "Nf3", "Bb5+", "exd5" or "O-O". A pawn's "e4" is a Morris move as well, and "B4xa1" must stay one.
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
        if (is_chess_move(move)) throw word->fault("this is a chess move, and Millstack doesn't play chess");
    }
}

}  // namespace

void refuse_other_variants(const Tags& tags) {
    // The variant's name says more than the set-up that it may bring with it, so that is looked at first.
    const auto check = [](const Tag& tag) {
        if (const std::string objection = objection_to(tag); !objection.empty()) throw tag.fault(objection);
    };
    if (const Tag* variant = tags.find("Variant")) check(*variant);
    std::ranges::for_each(tags.all(), check);

    const Tag* set_up = tags.find("SetUp");
    if (set_up != nullptr && set_up->keyword() != "0" && tags.find(tag::position) == nullptr) {
        throw set_up->fault("the game begins from a set-up position, but no Position tag gives it");
    }
}

Dialect foreign_dialect(const Tags& tags, Scanner moves) {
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
        dialect.closes_moves = true;
    }
    return dialect;
}

std::string foreign_name(const Tags& tags, Side side) {
    const Tag* name = tags.find(side == Side::X ? "White" : "Black");
    return name == nullptr || squeezed(name->value).empty() ? "" : printable(trim(name->value));
}

Ending foreign_ending(const Tags& tags) {
    const std::string how = tags.keyword(tag::ending);
    if (has_one_of(how, {"resign"})) return Ending::Resignation;
    const bool on_time =
        how == "time" || has_one_of(how, {"on time", "time forfeit", "timeout", "time out", "out of time"});
    return on_time ? Ending::Time : Ending::Declared;
}

}  // namespace millstack::records
