// Reads a Morris board: seven rows, each of which begins with its letter.
#include <algorithm>

#include "check/morris/morris.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::check {
namespace {

constexpr int middle_row = morris::grid_size / 2;

bool is_piece(char32_t mark) {
    return mark == 'X' || mark == 'O';
}

/// The three points of one drawn line: its two ends, and its middle. An empty point can look like the line,
/// so only the pieces are looked for.
std::optional<std::vector<std::string>> points_on(std::u32string_view line) {
    if (line.size() < 3) return std::nullopt;
    std::vector<std::string> points(3);
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (!is_piece(line[at])) continue;
        const bool is_central = 3 * at + 2 >= line.size() && 3 * at < 2 * line.size();
        const std::size_t point = at == 0 ? 0 : at + 1 == line.size() ? 2 : 1;
        if (point == 1 && (!is_central || !points[1].empty())) return std::nullopt;
        points[point] = static_cast<char>(line[at]);
    }
    return points;
}

/// `drawing` is a row without its letters.
std::optional<std::vector<std::string>> points_in_row(int row, std::string_view drawing) {
    std::u32string marks = from_utf8(drawing);
    std::erase(marks, ' ');
    const std::u32string_view all = marks;
    if (row == middle_row) {
        auto left = points_on(all.substr(0, all.size() / 2));
        const auto right = points_on(all.substr(all.size() - all.size() / 2));
        if (!left || !right) return std::nullopt;
        left->insert(left->end(), right->begin(), right->end());
        return left;
    }
    // The sides of the outer squares cross this row, with one mark each.
    const std::size_t crossings = middle_row - std::abs(row - middle_row);
    if (all.size() < 2 * crossings) return std::nullopt;
    const std::u32string_view line = all.substr(crossings, all.size() - 2 * crossings);
    if (std::ranges::count_if(all, is_piece) != std::ranges::count_if(line, is_piece)) return std::nullopt;
    return points_on(line);
}

/// Where the numbers of the columns begin, with their indentation, if they end the line.
std::optional<std::size_t> column_numbers_in(std::string_view line) {
    std::size_t at = line.size();
    for (char digit = '0' + morris::grid_size; digit > '0'; --digit) {
        at = line.substr(0, at).find_last_not_of(' ');
        if (at == std::string_view::npos || line[at] != digit) return std::nullopt;
    }
    return line.substr(0, at).find_last_not_of(' ') + 1;
}

struct Row {
    int index;
    std::string_view drawing;  ///< Without its letters, and whatever stands outside them.
};

std::optional<Row> row_in(std::string_view line) {
    const std::vector<std::string_view> words = alphanumeric_words(line);
    if (words.empty() || words.front().size() > 1) return std::nullopt;
    const int index = lowercase(words.front()).front() - 'a';
    if (index < 0 || index >= morris::grid_size) return std::nullopt;
    const auto second_letter = std::find(words.begin() + 1, words.end(), words.front());
    // A sentence may begin with "A" too, but it goes on with words.
    const auto is_word = [](std::string_view word) {
        return word.size() > 1 && word.find_first_not_of("XOxo") != std::string_view::npos;
    };
    if (std::any_of(words.begin(), second_letter, is_word)) return std::nullopt;
    const char* end = second_letter != words.end() ? second_letter->data() : line.data() + line.size();
    return Row{index, {words.front().data() + 1, end}};
}

class MorrisReader final : public BoardReader {
public:
    Reading read(std::string_view line) override {
        const std::string_view text = trim(line);
        if (text.empty()) return {};
        const bool follows_numbers = std::exchange(follows_numbers_, false);
        if (const auto numbers = column_numbers_in(line)) {
            follows_numbers_ = true;
            return {*numbers, true, start_again()};
        }
        const auto row = row_in(text);
        if (!row) return {.prose = has_rows_ && alphanumeric_words(text).empty() ? 0 : line.size()};

        Reading reading{.begins = row->index == 0 && !follows_numbers,
                        .abandons = row->index == 0 && start_again()};
        has_rows_ = true;
        const auto points = points_in_row(row->index, with_upper_case_pieces(row->drawing));
        if (!points || row->index != rows_read_) return reading;
        board_.spots.insert(board_.spots.end(), points->begin(), points->end());
        if (++rows_read_ == morris::grid_size) {
            reading.board = board_;
            has_seen_board_ = true;
            start_again();
        }
        return reading;
    }

private:
    /// Pieces may be in lower case, unless the first board has an "o" for an empty point.
    std::string with_upper_case_pieces(std::string_view drawing) {
        o_is_empty_ |= !has_seen_board_ && drawing.find('o') != std::string_view::npos;
        return o_is_empty_ ? std::string(drawing) : uppercase(drawing);
    }

    /// Returns whether that abandons any rows.
    bool start_again() {
        board_ = {};
        rows_read_ = 0;
        return std::exchange(has_rows_, false);
    }

    Board board_;
    int rows_read_ = 0;
    bool has_rows_ = false;  ///< Even ones that could not be read.
    bool follows_numbers_ = false;
    bool has_seen_board_ = false;
    bool o_is_empty_ = false;
};

}  // namespace

std::unique_ptr<BoardReader> morris_reader() {
    return std::make_unique<MorrisReader>();
}

}  // namespace millstack::check
