#include "tui/scenes/endings.hpp"

#include "millstack/controller/text/wording.hpp"
#include "millstack/support/text.hpp"

namespace millstack::tui {
namespace {

/// "Do you" or "Does X".
std::string who_is_asked(const controller::Referee& referee, Side side) {
    const bool alone = !referee.match().is_person(opponent(side));
    return alone ? "Do you" : fmt::format("Does {}", controller::Wording(referee.match()).subject(side));
}

}  // namespace

Popup::Content resignation_question(const controller::Referee& referee, const Submit& submit) {
    return {"Resign",
            who_is_asked(referee, referee.acting_person().value()) + " give the game up?",
            {{"Play on", {}, 'n'}, {"Resign", [submit] { submit(controller::action::Resign{}); }, 'y'}}};
}

Popup::Content draw_question(const controller::Referee& referee, const Submit& submit) {
    const controller::Wording wording(referee.match());
    const Side offerer = referee.draw_offer().value();
    const auto answer = [&](bool accepted) {
        return [submit, accepted] { submit(controller::action::AnswerDraw{accepted}); };
    };
    return {"Draw",
            fmt::format("{} offers a draw. {} accept?", wording.subject(offerer),
                        who_is_asked(referee, opponent(offerer))),
            {{"Play on", answer(false), 'n'}, {"Accept", answer(true), 'y'}}};
}

Popup::Content undo_question(const controller::Referee& referee, const Submit& submit) {
    const auto answer = [&](bool accepted) {
        return [submit, accepted] { submit(controller::action::AnswerUndo{accepted}); };
    };
    return {"Undo",
            fmt::format("{} asks to take their last move back.",
                        controller::Wording(referee.match()).subject(referee.undo_request().value())),
            {{"Play on", answer(false), 'n'}, {"Agree", answer(true), 'y'}}};
}

Popup::Content claim_question(const Submit& submit, std::function<void()> leave) {
    return {"No link",
            "The link has been down for a minute.",
            {{"Wait", {}, 'n'},
             {"Claim the win", [submit] { submit(controller::action::Claim{}); }, 'c'},
             {"Keep for later", std::move(leave), 'l'}}};
}

}  // namespace millstack::tui
