#include "records/movetext.hpp"

#include <utility>

#include "millstack/rules/notation.hpp"
#include "millstack/support/text.hpp"
#include "records/format.hpp"
#include "records/limits.hpp"

namespace millstack::records {
namespace {

class MovetextWriter {
public:
    explicit MovetextWriter(const Record& record) : record_(record), tree_(record.tree()) {}

    std::string text() && {
        write_comment(tree_.notes(MoveTree::Node::Root).comment);
        for (const MoveTree::Step& step : tree_.in_reading_order()) write_step(step);
        close_variations(0);
        if (record_.capture_due) write_move(tree_.ply(tree_.last()), *record_.capture_due);
        begin_group(result_text(result_of(record_.outcome())));
        begin_group("");
        return std::move(text_) + '\n';
    }

private:
    static constexpr std::size_t line_width = 79;

    void write_step(const MoveTree::Step& step) {
        const int nesting = tree_.nesting(step.node);
        if (nesting > deepest_variation) throw Error(nested_too_deep()).add_context("can't save");
        close_variations(nesting - (step.opens_variation ? 1 : 0));
        const MoveTree::Node parent = tree_.parent(step.node);
        if (step.opens_variation) {
            nesting_ = nesting;
            opening_ = "(";
            needs_number_ = true;
            // A PGN variation replaces the move before it, so one that continues past the end repeats the
            // last move.
            if (parent == tree_.last() && parent != MoveTree::Node::Root)
                write_move(tree_.ply(parent) - 1, tree_.move(parent));
        }
        write_move(tree_.ply(parent), tree_.move(step.node));
        const Notes& notes = tree_.notes(step.node);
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

std::string movetext_of(const Record& record) {
    return MovetextWriter(record).text();
}

}  // namespace millstack::records
