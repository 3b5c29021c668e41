#pragma once

#include <optional>
#include <string>
#include <vector>

#include "millstack/rules/side.hpp"

namespace millstack::check {

/// The words with which one program shows one side's hand, such as "Pieces for X". They are learnt from its
/// first board, so that any wording works, and no other line with a number is taken for a hand.
class HandLabel {
public:
    /// Empty unless the line seems to give the side's hand at the start of a game.
    static std::optional<HandLabel> learn(std::string_view line, Side side);

    struct Match {
        int count;
        std::size_t offset;  ///< Where in the line the label begins.
    };

    std::optional<Match> find_in(std::string_view line) const;

private:
    std::vector<std::string> pattern_;  ///< As pattern_of() gives it.
    std::size_t count_index_ = 0;       ///< Which word of the pattern is the count.
};

}  // namespace millstack::check
