#include "tui/scenes/endings.hpp"

#include "millstack/controller/wording.hpp"
#include "millstack/support/text.hpp"
#include "tui/screen/art.hpp"

namespace millstack::tui {

Popup::Content resignation_question(const controller::Referee& referee, const Submit& submit) {
    const Side side = referee.acting_person().value();
    const bool alone = !referee.match().is_person(opponent(side));
    const std::string who =
        alone ? "Do you" : concat("Does ", controller::Wording(referee.match()).subject(side));
    return {"Resign",
            who + " give the game up?",
            {{"Play on", {}, 'n'}, {"Resign", [submit] { submit(controller::action::Resign{}); }, 'y'}}};
}

Popup::Content draw_question(const controller::Referee& referee, const Submit& submit) {
    const controller::Wording wording(referee.match());
    const Side offerer = referee.draw_offer().value();
    const auto answer = [&](bool accepted) {
        return [submit, accepted] { submit(controller::action::AnswerDraw{accepted}); };
    };
    return {"Draw",
            concat(wording.subject(offerer), " offers a draw. Does ", wording.subject(opponent(offerer)),
                   " accept?"),
            {{"Play on", answer(false), 'n'}, {"Accept", answer(true), 'y'}}};
}

Rect paint_result(Canvas& canvas, Rect area, const Outcome& outcome) {
    const Role role = outcome.winner ? ink_of(*outcome.winner) : Role::Strong;
    return area.without_top(paint_lettering(canvas, area, status_of(outcome), role) + 1);
}

}  // namespace millstack::tui
