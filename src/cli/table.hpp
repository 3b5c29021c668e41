#pragma once

#include <string>
#include <vector>

namespace millstack::cli {

/// Rows of cells, for a terminal or a spreadsheet. The first row holds the headings. A cell may hold anyone's
/// text, which stays text in both forms.
struct Table {
    using Row = std::vector<std::string>;

    std::vector<Row> rows;

    /// In columns. Those numbered in `text_columns` are aligned left, and the others right.
    std::string aligned(const std::vector<std::size_t>& text_columns) const;

    /// As RFC 4180 has it, but with the system's line ends.
    std::string csv() const;
};

}  // namespace millstack::cli
