#pragma once

#include <set>

#include "check/examiner.hpp"

namespace millstack::check {

/// Plain mode's output for a script, from its first board on, to compare with a program's byte for byte.
class Reference {
public:
    explicit Reference(const Script& script);

    /// The first difference in what has been read of the run.
    std::optional<Finding> compare(const Run& run) const;

    /// Sentences on how the run's wording or spacing differs.
    std::set<std::string> notes_on(const Run& run) const;

private:
    std::string_view comparable_part(const Run& run) const;

    const Script& script_;
    std::string text_;
    std::vector<std::size_t> prompts_;  ///< The length of the text at each wait for a line of input.
};

/// Whether anything other than plain mode's introduction comes before the run's first board.
bool has_own_introduction(const Game& game, const Run& run);

}  // namespace millstack::check
