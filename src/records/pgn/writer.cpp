#include "millstack/records/writer.hpp"

#include <algorithm>
#include <utility>

#include "millstack/rules/notation.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "records/limits.hpp"
#include "records/pgn/tags.hpp"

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
    return to_utf8(from_utf8(printable(value)).substr(0, max_text_length));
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
    const auto* start = record.history.start().get_if<morris::Position>();
    if (start != nullptr && &start->rules() != &morris::classic && &start->rules() != &morris::standard)
        return 6;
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

/// Writes the movetext: the numbered moves with their variations and comments, and then the result.
class MovetextWriter {
public:
    explicit MovetextWriter(const Record& record) : record_(record), tree_(record.tree()) {}

    std::string text() && {
        write_comment(tree_.notes(MoveTree::Node::Root).comment);
        for (const MoveTree::Entry& entry : tree_.in_reading_order()) write_entry(entry);
        close_variations(0);
        if (record_.capture_due) write_move(tree_.ply(tree_.last()), *record_.capture_due);
        begin_group(result_text(result_of(record_.outcome())));
        begin_group("");
        return std::move(text_) + '\n';
    }

private:
    static constexpr std::size_t line_width = 79;

    void write_entry(const MoveTree::Entry& entry) {
        const int nesting = tree_.nesting(entry.node);
        if (nesting > max_variation_depth) throw Error(nested_too_deep()).add_context("can't save");
        close_variations(nesting - (entry.opens_variation ? 1 : 0));
        const MoveTree::Node parent = tree_.parent(entry.node);
        if (entry.opens_variation) {
            nesting_ = nesting;
            opening_ = "(";
            needs_number_ = true;
            // A PGN variation replaces the move before it, so one that continues past the end repeats the
            // last move.
            if (parent == tree_.last() && parent != MoveTree::Node::Root)
                write_move(tree_.ply(parent) - 1, tree_.move(parent));
        }
        write_move(tree_.ply(parent), tree_.move(entry.node));
        const Notes& notes = tree_.notes(entry.node);
        group_ += notes.mark + notes.glyphs;
        write_comment(notes.comment);
    }

    /// A move number, X's move and O's reply form one group, which stays on one line.
    void write_move(int index, const Move& move) {
        const bool by_x = (index % 2 == 0) == (record_.history.start().to_move() == Side::X);
        if (std::exchange(needs_number_, false) || by_x)
            begin_group(fmt::format("{}{}{}", std::exchange(opening_, ""),
                                    move_number(record_.history, index), by_x ? "." : "..."));
        group_ += fmt::format(" {}", move_text(record_.history.game(), move));
    }

    void write_comment(std::string_view comment) {
        if (comment.empty()) return;
        const std::string braced = fmt::format("{{{}}}", tidy_comment(comment));
        for (const std::string_view word : words_of(braced)) begin_group(word);
        needs_number_ = true;
    }

    void close_variations(int nesting) {
        for (; nesting_ > nesting; --nesting_) {
            group_ += ')';
            needs_number_ = true;
        }
    }

    /// Lines break only between groups.
    void begin_group(std::string_view start) {
        const std::string group = std::exchange(group_, std::string(start));
        if (group.empty()) return;
        const bool wraps = text_.size() - line_start_ + 1 + group.size() > line_width;
        if (!text_.empty()) text_ += wraps ? '\n' : ' ';
        if (wraps) line_start_ = text_.size();
        text_ += group;
    }

    const Record& record_;
    MoveTree tree_;
    std::string text_;
    std::size_t line_start_ = 0;
    std::string group_;
    std::string_view opening_;
    int nesting_ = 0;
    bool needs_number_ = true;
};

}  // namespace

std::string record_text(const Record& record) {
    if (record.history.length() > max_moves) throw Error(too_many_moves()).add_context("can't save");
    std::string text = fmt::format("{}\n{}", tag_lines(record), MovetextWriter(record).text());
    if (text.size() > max_bytes) throw Error(too_many_bytes()).add_context("can't save");
    return text;
}

void save_record(const std::filesystem::path& file, const Record& record) {
    write_file(file, record_text(record));
}

}  // namespace millstack::records
