// Dialogue's part in a game with a friend, who may act at any time and may be cut off.
#include "millstack/support/text.hpp"
#include "plain/dialogue.hpp"

namespace millstack::plain {

bool Dialogue::is_asked_to_undo() const {
    const auto asker = friend_seat() != nullptr ? friend_seat()->state().undo_asked_by : std::nullopt;
    return asker && match().is_person(opponent(*asker));
}

/// Whether something has happened that ends the question which is open.
bool Dialogue::friend_interrupts() {
    const auto situation = [this] {
        const controller::FriendState& state = friend_seat()->state();
        return std::tuple(state.linked, state.in_step, state.given_up, state.undo_asked_by,
                          referee_.awaited());
    };
    const auto before = situation();
    for (controller::Report& report : referee_.poll(options_.now())) unshown_.push_back(std::move(report));
    return !unshown_.empty() || situation() != before;
}

void Dialogue::show_link() {
    const controller::FriendState& state = friend_seat()->state();
    if (const std::string news = friend_seat()->take_news(); !news.empty())
        talk_.out() << '\n' << news << "\n\n";
    leaving_ = leaving_ || state.given_up;
    const bool changed = link_was_down_ == state.linked;
    link_was_down_ = !state.linked;
    if (changed && std::exchange(typed_ahead_, false))
        talk_.words().next();  // It must not stand before a quit.
    if (!changed || match().outcome() || leaving_) return;
    talk_.complain(state.linked ? "the link is up again" : "the game waits for the link: " + state.trouble);
}

/// At a terminal, a command needn't wait for the player's turn. A move does, and so does all that is piped.
void Dialogue::wait_for_friend() try {
    if (!options_.at_terminal || !options_.await_input || typed_ahead_ || !match().has_person()) {
        options_.bell->wait(time_to_next_poll());
        return;
    }
    if (friend_seat()->state().in_step && !std::exchange(waiting_said_, true))
        talk_.out() << "Waiting for " << wording_.subject(referee_.friends_side()) << '.' << std::endl;
    InputWord word = read_word();
    if (obey(word)) return;
    typed_ahead_ = word.may_be_move && friend_seat()->state().linked;
    if (!typed_ahead_)
        return talk_.reply(friend_seat()->state().linked ? "It is not your turn." : "The link is down.");
    talk_.reply("That will be your next answer.");
    talk_.words().put_back(std::move(word));
} catch (Interrupted) {
    return;
} catch (InputEnded) {
    leaving_ = true;
}

/// Waits a while for the friend to confirm the end. False if the game turns out to go on after all.
bool Dialogue::deliver_result() {
    if (friend_seat() == nullptr) return true;
    const auto deadline = options_.now() + std::chrono::seconds(10);
    const controller::FriendState& state = friend_seat()->state();
    for (show_reports(); match().outcome() && !state.informed; show_reports()) {
        if (leaving_ || options_.now() >= deadline) {
            talk_.complain("your friend has not confirmed the result");
            break;
        }
        options_.bell->wait(controller::time_until(deadline, options_.now()));
    }
    return leaving_ || match().outcome();
}

void Dialogue::ask_about_undo() {
    const std::string asker = wording_.subject(*friend_seat()->state().undo_asked_by);
    const auto accepted =
        ask_yes_or_no(concat('\n', asker, " asks to take their last move back.  Do you agree?"));
    if (!accepted) return;
    talk_.end_answer();
    friend_seat()->answer_undo(*accepted);
}

/// A piped game ends as it would without a friend.
bool Dialogue::agree_on_rematch() {
    if (friend_seat() == nullptr || !options_.at_terminal || !match().has_person()) return false;
    const controller::FriendState& state = friend_seat()->state();
    if (!state.linked) return false;
    if (wants_rematch()) {
        friend_seat()->ask_for_rematch();
        talk_.out() << "Waiting for your friend's answer." << std::endl;
        for (show_reports(); state.linked && !state.rematch_begins && !leaving_; show_reports())
            options_.bell->wait(std::nullopt);
    }
    if (!state.linked) talk_.out() << as_sentence(state.trouble) << '\n';
    return state.rematch_begins;
}

bool Dialogue::wants_rematch() {
    for (; friend_seat()->state().linked && match().outcome() && !leaving_; show_reports()) {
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
