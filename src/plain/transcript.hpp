#pragma once

#include <memory>
#include <ostream>
#include <string>
#include <string_view>

#include "millstack/controller/players/thinking.hpp"
#include "millstack/plain/plain.hpp"

namespace millstack::plain {

inline constexpr std::string_view yes_or_no_prompt = "Enter yes or no: ";

/// Prints the course of one match. It never reads, and changes no game.
class Transcript {
public:
    virtual ~Transcript() = default;

    // What happens.

    /// The introduction, and the position that the game begins or goes on from.
    virtual void begin() = 0;
    virtual void moved(const controller::report::Moved& report) = 0;

    /// After an undo or a redo.
    virtual void jumped() = 0;

    /// The game has just ended. result() follows once that is certain, or by itself for a loaded game.
    virtual void ended(const Outcome& outcome) = 0;
    virtual void result(const Outcome& outcome) = 0;
    virtual void farewell() = 0;

    /// The last line of a recorded game that has no result.
    virtual void unfinished() = 0;

    // Questions.

    virtual void clocks(const controller::Clock& clock) = 0;

    /// Asks for the next step of the match's turn.
    virtual void prompt() = 0;

    /// A line has ended after the first point of a slide, which `turn` has chosen.
    virtual void prompt_for_landing(const Turn& turn) = 0;

    /// Both refuse an answer and ask again. `cause` is a clause.
    virtual void refuse_move(std::string_view cause) = 0;
    virtual void refuse_yes_or_no() = 0;

    // Replies to commands.

    virtual void board() = 0;

    /// What may be chosen now, and what has been played.
    virtual void moves() = 0;
    virtual void hint(const controller::Hint& found) = 0;
};

/// The kind of transcript that the options ask for. All three arguments must outlive it.
std::unique_ptr<Transcript> make_transcript(const controller::Match& match, std::ostream& out,
                                            const Options& options);

}  // namespace millstack::plain
