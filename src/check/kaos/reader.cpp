// Reads a Kaos board: three rows of squares, each a few lines high, and a line for each hand.
#include <algorithm>

#include "check/kaos/hand_label.hpp"
#include "check/kaos/kaos.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::check {
namespace {

/// One line of a row of squares: a character for each, which is 'X', 'O' or '_'.
using Level = std::string;

bool is_frame(char32_t mark) {
    const bool is_box_drawing = mark >= 0x2500 && mark <= 0x257F;
    return is_box_drawing || std::u32string_view(U" |[]").find(mark) != std::u32string_view::npos;
}

/// Frames around the squares and the numbers beside them are passed over.
std::optional<Level> level_in(std::string_view line) {
    Level level;
    while (!line.empty()) {
        const char32_t mark = take_character(line);
        if (is_frame(mark) || (mark >= '1' && mark <= '9' && std::ssize(level) == kaos::side_length))
            continue;
        const bool is_ascii = mark < 0x80;
        const auto side = is_ascii ? side_of(static_cast<char>(mark)) : std::nullopt;
        if (is_ascii && !side && mark != '_' && mark != '.' && mark != '-') return std::nullopt;
        level += side ? letter(*side) : '_';
    }
    return std::ssize(level) == kaos::side_length ? std::optional(level) : std::nullopt;
}

bool has_more_words(std::string_view line, std::size_t count) {
    std::vector<std::string> words = pattern_of(line);
    std::erase(words, "#");
    return words.size() > count;
}

class KaosReader final : public BoardReader {
public:
    Reading read(std::string_view line) override {
        const bool was_blank = rows_.empty() && !hands_[Side::X] && !hands_[Side::O];
        const auto level = level_in(line);
        // A row that is too low was only a rule, such as "---".
        if (!level && is_in_row_ && rows_.back().size() == 1) rows_.pop_back();
        if (level && !is_in_row_) rows_.emplace_back();
        if (level) rows_.back().push_back(*level);
        is_in_row_ = level.has_value();

        Reading reading = level ? Reading{.begins = was_blank} : read_hands(line, was_blank);
        reading.board = board();
        if (reading.board) {
            is_learning_ = false;
            start_again();
        }
        return reading;
    }

private:
    /// How and where a side's hand is shown.
    struct HandLine {
        HandLabel label;
        bool follows_rows;
    };

    Reading read_hands(std::string_view line, bool was_blank) {
        Reading reading{.prose = line.size()};
        for (const Side side : both_sides) {
            if (is_learning_) learn_hand_line(line, side);
            const auto match = hand_lines_[side] ? hand_lines_[side]->label.find_in(line) : std::nullopt;
            if (!match || (hand_lines_[side]->follows_rows && rows_.empty())) continue;
            // The top of a board, while the last one is unfinished.
            if (!hand_lines_[side]->follows_rows && (hands_[side] || !rows_.empty())) {
                reading.abandons = hands_[side] && !rows_.empty();
                start_again();
                was_blank = true;
            }
            hands_[side] = match->count;
            reading.begins = was_blank;
            reading.prose = std::min(reading.prose, match->offset);
        }
        // More than a heading between a count and the rows shows that the count was in the introduction.
        constexpr std::size_t longest_heading = 3;
        if (is_learning_ && rows_.empty() && reading.prose == line.size() &&
            has_more_words(line, longest_heading))
            start_again();
        return reading;
    }

    /// Above the rows the last such line counts, as the others belong to the introduction. Below them, the
    /// first does.
    void learn_hand_line(std::string_view line, Side side) {
        const auto label = HandLabel::learn(line, side);
        const bool follows_rows = whole_rows().has_value();
        if (label && !(follows_rows && hands_[side])) hand_lines_[side] = {*label, follows_rows};
    }

    void start_again() {
        rows_.clear();
        is_in_row_ = false;
        hands_ = {};
    }

    using Row = std::vector<Level>;  ///< From the top down.

    /// The three rows of squares, if they are complete.
    std::optional<std::vector<Row>> whole_rows() const {
        constexpr std::ptrdiff_t height = kaos::full_height;
        // Without lines between them, the rows must be four high.
        if (rows_.size() == 1 && std::ssize(rows_[0]) == kaos::side_length * height) {
            const auto top = rows_[0].begin();
            return std::vector<Row>{
                {top, top + height}, {top + height, top + 2 * height}, {top + 2 * height, top + 3 * height}};
        }
        if (std::ssize(rows_) != kaos::side_length) return std::nullopt;
        const std::size_t usual = std::min(rows_[0].size(), rows_[1].size());
        return rows_[2].size() >= usual && std::ssize(rows_[2]) >= height ? std::optional(rows_)
                                                                          : std::nullopt;
    }

    std::optional<Board> board() const {
        const auto rows = hands_[Side::X] && hands_[Side::O] ? whole_rows() : std::nullopt;
        if (!rows) return std::nullopt;
        Board board{{}, {*hands_[Side::X], *hands_[Side::O]}};
        for (const Row& row : *rows) {
            for (int column = 0; column < kaos::side_length; ++column) {
                std::string& pieces = board.spots.emplace_back();
                for (const Level& level : row) pieces.insert(0, 1, level[column]);
                pieces.erase(pieces.find_last_not_of('_') + 1);
            }
        }
        return board;
    }

    std::vector<Row> rows_;
    bool is_in_row_ = false;
    PerSide<std::optional<int>> hands_;
    PerSide<std::optional<HandLine>> hand_lines_;
    bool is_learning_ = true;  ///< Until the first board is complete.
};

}  // namespace

std::unique_ptr<BoardReader> kaos_reader() {
    return std::make_unique<KaosReader>();
}

}  // namespace millstack::check
