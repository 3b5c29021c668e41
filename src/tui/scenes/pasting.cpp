#include "tui/scenes/pasting.hpp"

#include "millstack/controller/text/commentary.hpp"
#include "millstack/support/text.hpp"
#include "tui/board/move_list.hpp"

namespace millstack::tui {

controller::Paste read_paste(const Input& paste, const controller::Match* board) {
    if (paste.text.size() <= longest_paste) return controller::read_paste(paste.text, board);
    return Error(fmt::format("it is longer than the limit of {} MB", longest_paste >> 20));
}

void offer_paste(Context& context, const controller::Paste& paste, Opener opener) {
    if (const auto* refusal = std::get_if<Error>(&paste))
        return context.notices.post(fmt::format("Paste refused: {}.", refusal->what()));

    const auto& reading = std::get<records::Reading>(paste);
    const History& history = reading.record.history;
    const bool only_position = history.length() == 0;
    const auto open = [&context, reading, opener] {
        context.notices.post(reading.note);
        context.close(Navigation::Closing::AllButTitle);
        context.open(opener(context, reading.record, {}));
    };
    context.question.open(
        {only_position ? "Pasted position" : "Pasted game",
         fmt::format("{}: {}. Open it?", controller::game_title(history.start()),
                     only_position ? fmt::format("{} to move", letter(history.position().to_move()))
                                   : fmt::format("up to move {}", last_move_number(history))),
         {{"Cancel", {}, 'n'}, {"Open", open, 'y'}},
         1});
}

}  // namespace millstack::tui
