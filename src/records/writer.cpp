#include "millstack/records/writer.hpp"

#include "millstack/rules/notation.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "records/format.hpp"
#include "records/limits.hpp"

namespace millstack::records {
namespace {

constexpr std::size_t line_width = 79;

std::string tag_line(std::string_view name, std::string_view value) {
    std::string escaped;
    for (const char byte : value) {
        if (byte == '"' || byte == '\\') escaped += '\\';
        escaped += byte;
    }
    return concat('[', name, " \"", escaped, "\"]\n");
}

/// A name cut down, if need be, to what a reader takes.
std::string readable_name(const Player& player) {
    return to_utf8(from_utf8(printable(player.name)).substr(0, longest_text));
}

std::string clock_lines(const Record& record) {
    if (!record.time_control) return "";
    std::string text = tag_line(tag::clock, time_control_text(*record.time_control));
    for (const Side side : both_sides) {
        if (record.time_left) text += tag_line(tag::time_left(side), seconds_text((*record.time_left)[side]));
    }
    return text;
}

/// The oldest version that holds the game, so that earlier releases open all that they can.
int version_for(const Record& record) {
    if (record.capture_due) return 3;
    return record.time_control ? 2 : 1;
}

std::string tag_lines(const Record& record) {
    const History& history = record.history;
    std::string text = tag_line(tag::format, format_text(version_for(record)));
    text += tag_line(tag::game, history.game().id);
    text += tag_line(capitalised(history.game().variant.name), history.start().variant());
    text += tag_line(tag::draws, history.draws() ? "on" : "off");
    for (const Side side : both_sides) {
        const Player& player = record.players[side];
        text += tag_line(tag::player(side), level_text(player.level));
        if (!player.name.empty()) text += tag_line(tag::name(side), readable_name(player));
    }
    if (record.seed) text += tag_line(tag::seed, std::to_string(*record.seed));
    text += clock_lines(record);
    text += tag_line(tag::position, history.start().text());
    text += tag_line(tag::length, std::to_string(history.length() + (record.capture_due ? 1 : 0)));
    text += tag_line(tag::result, result_text(result_of(record.outcome())));
    if (const auto outcome = record.outcome()) text += tag_line(tag::ending, ending_text(outcome->ending));
    return text;
}

/// Each number stays on one line with X's move and O's answer.
std::string move_lines(const Record& record) {
    std::string text;
    std::size_t line_start = 0;
    const auto append = [&](std::string_view group) {
        const bool wraps = text.size() - line_start + 1 + group.size() > line_width;
        if (!text.empty()) text += wraps ? '\n' : ' ';
        if (wraps) line_start = text.size();
        text += group;
    };

    const History& history = record.history;
    std::vector<Move> all(history.moves().begin(), history.moves().end());
    if (record.capture_due) all.push_back(*record.capture_due);
    std::span<const Move> moves = all;
    for (int number = 1; !moves.empty(); ++number) {
        const bool o_begins = number == 1 && history.start().to_move() == Side::O;
        const std::size_t count = std::min<std::size_t>(o_begins ? 1 : 2, moves.size());
        append(concat(number, o_begins ? "... " : ". ", moves_text(history.game(), moves.first(count))));
        moves = moves.subspan(count);
    }
    append(result_text(result_of(record.outcome())));
    return text + '\n';
}

}  // namespace

std::string record_text(const Record& record) {
    if (record.history.length() > most_moves) throw Error("can't save: " + too_many_moves());
    return concat(tag_lines(record), '\n', move_lines(record));
}

void save_record(const std::filesystem::path& file, const Record& record, Outlasts outlasts) {
    write_file(file, record_text(record), outlasts);
}

}  // namespace millstack::records
