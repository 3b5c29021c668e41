#pragma once

#include "millstack/controller/referee/referee.hpp"
#include "millstack/controller/training/lesson.hpp"

namespace millstack::controller {

/// A learner's way through one lesson. Each page has a referee of its own, with the teacher in a scripted
/// seat.
class LessonAttempt {
public:
    explicit LessonAttempt(Lesson lesson) : lesson_(std::move(lesson)) {}

    const Lesson& lesson() const { return lesson_; }
    const LessonPage& page() const { return lesson_.pages[page_]; }
    int page_number() const { return page_; }
    bool on_last_page() const { return page_ + 1 == std::ssize(lesson_.pages); }
    Side learner() const { return lesson_.pages.front().position->to_move(); }

    /// Each turns to a page, and returns its referee. `match` is that of the previous page.
    Referee first_page();
    Referee next_page(const Match& match);

    /// Whether the page asks for a move that has not been made yet.
    bool wants_move(const Match& match) const;

    /// Whether that move has been made, and replied to.
    bool task_done(const Match& match) const;

    /// Takes back the move that the learner has just made, unless it does the task.
    void judge(Referee& referee, Time now) const;

    /// A spot at which no right move begins: `preferred` if it is one, or else the closest before it in
    /// order.
    Spot wrong_spot(const Match& match, Spot preferred) const;

    /// A move that does the task, which must still be open.
    Move reveal(const Match& match) const;

private:
    Referee begin_page(History history);

    Lesson lesson_;
    int page_ = 0;
    int first_ply_ = 0;  ///< The length of the game when this page began.
};

}  // namespace millstack::controller
