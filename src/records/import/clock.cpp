#include "records/import/clock.hpp"

#include <algorithm>

#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "records/pgn/tags.hpp"

namespace millstack::records {
namespace {

using std::chrono::milliseconds;

/// Parses "300" or "300+5", which are in seconds. Empty for other kinds of clock, such as "40/9000".
std::optional<TimeControl> control_from_seconds(std::string_view text) try {
    const auto parts = split(text, '+');
    if (parts.size() > 2) return std::nullopt;
    const TimeControl control{parse_seconds(trim(parts.front())),
                              parts.size() == 2 ? parse_seconds(trim(parts.back())) : milliseconds()};
    return parse_time_control(time_control_text(control));  // This checks the limits.
} catch (const Error&) {
    return std::nullopt;
}

/// Parses "1:05:23", "4:58" or "0:00:09.4".
std::optional<milliseconds> parse_reading(std::string_view text) try {
    const auto parts = split(text, ':');
    if (parts.size() > 3) return std::nullopt;
    milliseconds time{};
    for (const std::string_view part : parts) time = 60 * time + parse_seconds(part);
    return parse_seconds(seconds_text(time));  // This checks the limit.
} catch (const Error&) {
    return std::nullopt;
}

auto find_other_tag(Record& record, std::string_view name) {
    return std::ranges::find_if(record.other_tags,
                                [&](const auto& other) { return lowercase(other.first) == lowercase(name); });
}

struct ClockReadings {
    PerSide<std::optional<milliseconds>> last;
    milliseconds highest{};
};

ClockReadings clock_readings_in(const Record& record) {
    ClockReadings readings;
    const MoveTree& tree = record.annotations;
    for (const MoveTree::Node node : tree.path_to(tree.last())) {
        const auto text = tree.notes(node).command("clk");
        const auto time = text ? parse_reading(*text) : std::nullopt;
        if (!time) continue;
        readings.last[record.history.positions()[tree.ply(node) - 1].to_move()] = time;
        readings.highest = std::max(readings.highest, *time);
    }
    return readings;
}

}  // namespace

void change_clock(Record& record, const std::optional<TimeControl>& control) {
    record.time_control = control;
    record.time_left.reset();
    const auto stated = find_other_tag(record, tag::time_control);
    if (stated == record.other_tags.end()) return;
    // Under its own name, the tag would bring the old clock back when the game is loaded again.
    const std::string renamed = fmt::format("{}{}", tag::original, tag::time_control);
    if (find_other_tag(record, renamed) == record.other_tags.end()) {
        stated->first = renamed;
    } else {
        record.other_tags.erase(stated);
    }
}

std::string import_clock(Record& record, bool own) {
    if (record.time_control) return "";
    const auto stated = find_other_tag(record, tag::time_control);
    const std::string value =
        stated != record.other_tags.end() ? plain_punctuation(trim(stated->second)) : "";
    if (value == "-") return "";  // In PGN, this means that there is no clock.

    const ClockReadings readings = clock_readings_in(record);
    std::string note;
    if (!value.empty() && value != "?") {
        record.time_control = control_from_seconds(value);
        if (!record.time_control)
            return own ? ""
                       : fmt::format(
                             "The TimeControl {} is no clock that Millstack has, so the game has none.",
                             in_quotes(value));
    } else {
        const milliseconds base = std::chrono::ceil<std::chrono::minutes>(readings.highest);
        if (!own) record.time_control = control_from_seconds(seconds_text(base));
        if (!record.time_control) return "";
        note = fmt::format("No TimeControl goes with the clock's readings, so the clock is taken for {}.",
                           time_control_text(*record.time_control));
    }
    if (readings.last[Side::X] || readings.last[Side::O]) {
        const milliseconds base = record.time_control->base;
        record.time_left.emplace(readings.last[Side::X].value_or(base),
                                 readings.last[Side::O].value_or(base));
    }
    return note;
}

}  // namespace millstack::records
