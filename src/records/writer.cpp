#include "millstack/records/writer.hpp"

#include <algorithm>

#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "records/format.hpp"
#include "records/limits.hpp"
#include "records/movetext.hpp"

namespace millstack::records {
namespace {

std::string tag_line(std::string_view name, std::string_view value) {
    std::string escaped;
    for (const char byte : value) {
        if (byte == '"' || byte == '\\') escaped += '\\';
        escaped += byte;
    }
    return fmt::format("[{} \"{}\"]\n", name, escaped);
}

/// Makes a tag's value printable, and truncates it to the limit on reading.
std::string readable(std::string_view value) {
    return to_utf8(from_utf8(printable(value)).substr(0, longest_text));
}

std::string clock_lines(const Record& record) {
    if (!record.time_control) return "";
    std::string text = tag_line(tag::clock, time_control_text(*record.time_control));
    for (const Side side : both_sides) {
        if (record.time_left) text += tag_line(tag::time_left(side), seconds_text((*record.time_left)[side]));
    }
    return text;
}

/// The oldest version that can express the game, so that earlier releases can open it if possible.
int version_for(const Record& record) {
    if (record.history.quiet_turns_at_start() > 0) return 5;
    if (std::ranges::any_of(record.players.values, &Player::is_perfect)) return 4;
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
        if (!player.name.empty()) text += tag_line(tag::name(side), readable(player.name));
    }
    for (const auto& [name, value] : record.other_tags) text += tag_line(name, readable(value));
    if (record.seed) text += tag_line(tag::seed, std::to_string(*record.seed));
    text += clock_lines(record);
    text += tag_line(tag::position, history.start().text());
    if (const int quiet = history.quiet_turns_at_start(); quiet > 0)
        text += tag_line(tag::quiet_plies, std::to_string(quiet));
    if (record.assistance) text += tag_line(tag::assisted, assistance_text(*record.assistance));
    if (record.first_result != Result::Unfinished)
        text += tag_line(tag::first_result, result_text(record.first_result));
    text += tag_line(tag::length, std::to_string(history.length() + (record.capture_due ? 1 : 0)));
    text += tag_line(tag::result, result_text(result_of(record.outcome())));
    if (const auto outcome = record.outcome()) text += tag_line(tag::ending, ending_text(outcome->ending));
    return text;
}

}  // namespace

std::string record_text(const Record& record) {
    if (record.history.length() > most_moves) throw Error(too_many_moves()).add_context("can't save");
    std::string text = fmt::format("{}\n{}", tag_lines(record), movetext_of(record));
    if (text.size() > most_bytes) throw Error(too_many_bytes()).add_context("can't save");
    return text;
}

void save_record(const std::filesystem::path& file, const Record& record) {
    write_file(file, record_text(record));
}

}  // namespace millstack::records
