// Dialogue's part in a game with a friend, who may act at any time and may be cut off.
#include "millstack/support/text.hpp"
#include "plain/dialogue.hpp"

namespace millstack::plain {

void Dialogue::show_link(const controller::report::LinkChanged& change) {
    const controller::LinkState& link = change.link;
    leaving_ = leaving_ || link.is_closed();
    if (link.is_connected() && change.was_connected) return;
    // Discard the move that was typed ahead, so that a later `quit` is read.
    if (std::exchange(typed_ahead_, false)) talk_.words().next();
    if (match().outcome() || leaving_) return;
    talk_.complain(link.is_connected() ? "the link is up again"
                                       : "the game waits for the link: " + link.trouble);
}

/// At a terminal, a command needn't wait for the player's turn. A move does, and so does all that is piped.
void Dialogue::wait_for_friend() try {
    if (!options_.at_terminal || !options_.await_input || typed_ahead_ || !match().has_person()) {
        options_.waker.sleep(time_to_next_poll());
        return;
    }
    if (referee_.link()->is_up() && !std::exchange(waiting_said_, true))
        talk_.out() << "Waiting for " << wording_.subject(*referee_.awaited()) << '.' << std::endl;
    InputWord word = read_word();
    if (obey(word)) return;
    typed_ahead_ = word.may_be_move && is_connected();
    if (!typed_ahead_) return talk_.reply(is_connected() ? "It is not your turn." : "The link is down.");
    if (!referee_.person_to_move()) talk_.reply("That will be your next answer.");
    talk_.words().put_back(std::move(word));
} catch (Interrupted) {
    return;
} catch (InputEnded) {
    leaving_ = true;
}

/// Waits a while for the friend to confirm the end. False if the game turns out to go on after all.
bool Dialogue::deliver_result() {
    if (!referee_.link()) return true;
    const auto deadline = options_.now() + std::chrono::seconds(10);
    for (show_reports(); match().outcome() && !referee_.seats_are_informed(); show_reports()) {
        if (leaving_ || options_.now() >= deadline) {
            talk_.complain("your friend has not confirmed the result");
            break;
        }
        options_.waker.sleep(controller::time_until(deadline, options_.now()));
    }
    return leaving_ || match().outcome();
}

void Dialogue::ask_about_undo() {
    const std::string asker = wording_.subject(referee_.undo_request().value());
    if (const auto accepted =
            ask_yes_or_no(fmt::format("\n{} asks to take their last move back.  Do you agree?", asker)))
        command(controller::action::AnswerUndo{*accepted});
}

/// A piped game ends as it would without a friend.
bool Dialogue::agree_on_rematch() {
    if (!is_connected() || !options_.at_terminal || !match().has_person()) return false;
    if (wants_rematch()) {
        submit(controller::action::OfferRematch{});
        talk_.out() << "Waiting for your friend's answer." << std::endl;
        for (show_reports(); is_connected() && !rematch_begins_ && !leaving_; show_reports())
            options_.waker.sleep(std::nullopt);
    }
    if (!is_connected()) talk_.out() << as_sentence(referee_.link()->trouble) << '\n';
    return rematch_begins_;
}

bool Dialogue::wants_rematch() {
    for (; is_connected() && match().outcome() && !leaving_; show_reports()) {
        try {
            const auto wanted = ask_yes_or_no("\nA rematch, with sides swapped?");
            if (!wanted) continue;
            talk_.end_answer();
            return *wanted;
        } catch (Interrupted) {
            talk_.break_off();
        } catch (InputEnded) {
            talk_.break_off();
            break;
        }
    }
    return false;
}

}  // namespace millstack::plain
