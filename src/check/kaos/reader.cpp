// Reads a Kaos board: three rows of squares, each a few lines high, and a line for each hand.
#include <algorithm>

#include "check/kaos/kaos.hpp"
#include "millstack/support/text.hpp"

namespace millstack::check {
namespace {

/// One line of a row of squares: a character for each, which is 'X', 'O' or '_'.
using Level = std::string;

/// Frames around the squares and the numbers beside them are passed over.
std::optional<Level> level_in(std::string_view line) {
    Level level;
    for (const char byte : line) {
        const bool is_label = byte >= '1' && byte <= '9' && std::ssize(level) == kaos::side_length;
        if (byte == ' ' || byte == '|' || byte == '[' || byte == ']' || is_label) continue;
        const auto side = side_of(byte);
        if (!side && byte != '_' && byte != '.' && byte != '-') return std::nullopt;
        level += side ? letter(*side) : '_';
    }
    return std::ssize(level) == kaos::side_length ? std::optional(level) : std::nullopt;
}

struct HandCount {
    Side side;
    int count;
    std::size_t offset;  ///< Where in the line its words begin.
};

/// "Pieces for X: 12" and "X has 12 pieces", but not "pieces for 'X' at position 5".
std::vector<HandCount> hands_in(std::string_view line) {
    const std::string lower = lowercase(line);
    const std::size_t keyword = std::min(lower.find("piece"), lower.find("hand"));
    if (keyword == std::string::npos) return {};
    const auto is_filler = [](std::string_view word) {
        return std::ranges::count(words_of("s has piece pieces left remaining in hand"), word) > 0;
    };
    std::vector<HandCount> hands;
    const std::vector<std::string_view> words = alphanumeric_words(lower);
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (*word != "x" && *word != "o") continue;
        const auto number = std::find_if_not(word + 1, words.end(), is_filler);
        const auto count = number != words.end() ? parse_number<int>(*number) : std::nullopt;
        if (!count) continue;
        const std::size_t offset = word->data() - lower.data();
        const bool is_negative = lower[number->data() - lower.data() - 1] == '-';
        hands.push_back({*side_of(word->front()), is_negative ? -*count : *count, std::min(offset, keyword)});
    }
    return hands;
}

class KaosReader final : public BoardReader {
public:
    Reading read(std::string_view line) override {
        Reading reading;
        const auto level = level_in(line);
        const std::vector<HandCount> hands = level ? std::vector<HandCount>() : hands_in(line);
        reading.prose = level ? 0 : hands.empty() ? line.size() : hands.front().offset;
        for (const HandCount& hand : hands) {
            if (!hands_[hand.side]) continue;
            reading.abandons = hands_[opponent(hand.side)] && !rows_.empty();
            *this = {};
        }
        reading.begins = (level || !hands.empty()) && rows_.empty() && !hands_[Side::X] && !hands_[Side::O];
        for (const HandCount& hand : hands) hands_[hand.side] = hand.count;
        if (level && !is_in_row_) rows_.emplace_back();
        if (level) rows_.back().push_back(*level);
        is_in_row_ = level.has_value();

        reading.board = board();
        if (reading.board) *this = {};
        return reading;
    }

private:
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
};

}  // namespace

std::unique_ptr<BoardReader> kaos_reader() {
    return std::make_unique<KaosReader>();
}

}  // namespace millstack::check
