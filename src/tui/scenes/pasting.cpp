#include "tui/scenes/pasting.hpp"

#include "millstack/controller/commentary.hpp"
#include "millstack/support/text.hpp"
#include "tui/board/move_list.hpp"

namespace millstack::tui {

controller::Paste read_paste(const Input& paste, const controller::Match* board) {
    if (paste.text.size() <= longest_paste) return controller::read_paste(paste.text, board);
    return controller::Refusal{concat("it is longer than the limit of ", longest_paste >> 20, " MB")};
}

void offer_paste(Context& context, const controller::Paste& paste, Opener opener) {
    if (const auto* refusal = std::get_if<controller::Refusal>(&paste))
        return context.notices.post(concat("Paste refused: ", refusal->reason, '.'));

    const auto& reading = std::get<records::Reading>(paste);
    const History& history = reading.record.history;
    const bool only_position = history.length() == 0;
    const auto open = [&context, reading, opener] {
        context.notices.post(reading.note);
        context.close(Navigation::Closing::AllButTitle);
        context.open(opener(context, reading.record, {}));
    };
    context.question.open({only_position ? "Pasted position" : "Pasted game",
                           concat(controller::game_title(history.start()), ": ",
                                  only_position ? concat(letter(history.position().to_move()), " to move")
                                                : concat("up to move ", last_move_number(history)),
                                  ". Open it?"),
                           {{"Cancel", {}, 'n'}, {"Open", open, 'y'}},
                           1});
}

}  // namespace millstack::tui
