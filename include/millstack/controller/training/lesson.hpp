#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "millstack/rules/position.hpp"

namespace millstack::controller {

/// One page of a lesson: something to read, and perhaps a move to make.
struct LessonPage {
    std::optional<Position> position;  ///< Empty to go on from the page before.
    std::string text;
    std::string task;                  ///< Empty if there is only reading to do.
    std::vector<std::string> answers;  ///< How an accepted move may begin, in notation.
    std::string reply;                 ///< The other side's move after that, if any.

    bool accepts(const Game& game, const Move& move) const;
};

struct Lesson {
    std::string id;  ///< Such as "kaos-the-edge". It depends only on the title.
    std::string title;
    std::vector<LessonPage> pages;

    const Position& start() const { return pages.front().position.value(); }

    /// Whether it teaches a related game, such as Lasker Morris. Such lessons come last, and each stands
    /// alone.
    bool is_extra() const { return start().variant_facts().is_related_game; }
};

/// The lessons in assets/lessons/<game>.txt, whose format docs/dev/architecture.md gives.
std::vector<Lesson> lessons(const Game& game);

}  // namespace millstack::controller
