#include "cli/table.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::cli {
namespace {

std::string csv_field(std::string_view cell) {
    std::string text = printable(cell);
    // A spreadsheet takes a cell that begins with one of these for a formula, unless an apostrophe comes
    // first.
    if (trim(text).find_first_of("=+-@") == 0) text.insert(0, "'");
    // In many countries, spreadsheets separate fields with semicolons.
    if (text.find_first_of(",;\"") == std::string::npos) return text;
    return fmt::format("\"{}\"", fmt::join(split(text, '"'), "\"\""));
}

}  // namespace

std::string Table::aligned(const std::vector<std::size_t>& text_columns) const {
    std::vector<std::size_t> widths(rows.front().size());
    for (const Row& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], from_utf8(row[column]).size());
    }
    std::string text;
    for (const Row& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string cell = printable(row[column]);
            text += std::ranges::count(text_columns, column) > 0
                        ? fmt::format("{:<{}}  ", cell, widths[column])
                        : fmt::format("{:>{}}  ", cell, widths[column]);
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

std::string Table::csv() const {
    std::string text;
    for (Row row : rows) {
        std::ranges::transform(row, row.begin(), csv_field);
        text += fmt::format("{}\n", fmt::join(row, ","));
    }
    return text;
}

}  // namespace millstack::cli
