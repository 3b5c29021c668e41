#include "tui/board/match_presenter.hpp"

#include "millstack/support/overloaded.hpp"
#include "millstack/support/text.hpp"
#include "tui/board/move_list.hpp"

namespace millstack::tui {

Message Note::message() const {
    switch (kind) {
        case Kind::Remark: return {text, Role::Remark};
        case Kind::Advice:
        case Kind::Hint: return {text, Role::Good};
        case Kind::Refusal: return {text, Role::Bad};
        case Kind::Plain: break;
    }
    return {text};
}

bool changes_position(const controller::Report& report) {
    return std::holds_alternative<controller::report::Moved>(report) ||
           std::holds_alternative<controller::report::Jumped>(report);
}

MatchPresenter::MatchPresenter(Context& context, Playback& playback, controller::Referee referee,
                               Listener listener, Replies replies)
    : context_(context),
      playback_(playback),
      referee_(std::move(referee)),
      listener_(std::move(listener)),
      replies_(replies) {
    playback_.follow(match().history());
}

bool MatchPresenter::submit(const controller::Action& action) {
    const auto result = referee_.submit(action, context_.now);
    poll();
    if (!result) note_ = Note::refusal(result.error());
    return result.has_value();
}

Expected<> MatchPresenter::submit_line(std::span<const Move> moves) {
    auto result = referee_.submit_line(moves, context_.now);
    poll();
    return result;
}

void MatchPresenter::poll() {
    namespace report = controller::report;
    const Overloaded show{
        [&](const report::Moved& moved) { show_move(moved); }, [&](report::Jumped) { clear(); },
        [&](const report::SaveFailed& failure) { context_.notices.post(failure.error.what()); },
        [](const auto&) {}};
    while (true) {
        const controller::Reports reports =
            referee_.poll(context_.now, {holds_up_game(), pause_before_reply()});
        if (reports.empty()) return;
        for (const controller::Report& next : reports) {
            std::visit(show, next);
            listener_(next);
        }
    }
}

/// The computer waits while the player looks back. A friend or a clock waits only for the new move to be
/// shown.
bool MatchPresenter::holds_up_game() const {
    return referee_.is_casual() && !referee_.clock() ? playback_.active() : playback_.on_new_move();
}

std::chrono::milliseconds MatchPresenter::pause_before_reply() const {
    using namespace std::chrono_literals;
    if (replies_ == Replies::AtOnce || context_.settings.speed() == Speed::Off) return 0ms;
    if (note_.kind == Note::Kind::Remark) return 1800ms;
    return match().has_person() ? 300ms : 600ms;
}

std::optional<Time> MatchPresenter::next_tick() const {
    return controller::sooner(playback_.next_tick(), referee_.next_poll());
}

void MatchPresenter::show_move(const controller::report::Moved& moved) {
    // A suggestion stays until the move's capture has been made too.
    if (moved.complete) suggestion_.reset();
    note_ = moved.change.remark.empty() ? Note() : Note{moved.change.remark, Note::Kind::Remark};
    playback_.start(moved.change);
    animates_own_move_ = match().is_person(moved.mover);
}

void MatchPresenter::clear() {
    playback_.finish();
    note_ = {};
    suggestion_.reset();
    animates_own_move_ = false;
}

void MatchPresenter::reset(controller::Referee referee) {
    referee_ = std::move(referee);
    clear();
}

bool MatchPresenter::is_persons_move(const controller::Report& report) const {
    const auto* moved = std::get_if<controller::report::Moved>(&report);
    return moved != nullptr && moved->complete && match().is_person(moved->mover);
}

BoardContent MatchPresenter::content() const {
    const History& history = match().history();
    const controller::Wording wording(match());
    BoardContent content{.title = controller::game_title(match().position()),
                         .board = view_model_of(match().position(), wording)};
    (note_.kind == Note::Kind::Hint ? content.hint : content.note) = note_.message();
    show_events(content.board, match().turn().events());
    content.board.suggested = suggestion_;
    if (history.length() > 0) {
        content.subtitle = fmt::format("last move: {}", move_label(history, history.length() - 1));
        if (match().turn().step() != Step::Take) mark_last_move(content.board, history, history.length());
    }
    if (const auto outcome = match().outcome()) {
        content.board.mover.reset();
        content.status = {wording.result(*outcome), Role::Strong};
    }
    return content;
}

}  // namespace millstack::tui
