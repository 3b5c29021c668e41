#include "tui/board/match_presenter.hpp"

#include "millstack/rules/notation.hpp"
#include "millstack/support/overloaded.hpp"
#include "millstack/support/text.hpp"
#include "tui/board/move_list.hpp"

namespace millstack::tui {

Message Note::message() const {
    switch (kind) {
        case Kind::Remark: return {text, Role::Remark};
        case Kind::Advice: return {text, Role::Good};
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
      replies_(replies) {}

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
            referee_.poll(context_.now, {playback_.active(), pause_before_reply()});
        if (reports.empty()) return;
        for (const controller::Report& next : reports) {
            std::visit(show, next);
            listener_(next);
        }
    }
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
    const std::optional<Move> suggestion = moved.complete ? std::nullopt : suggestion_;
    clear();
    suggestion_ = suggestion;
    if (!moved.change.remark.empty()) note_ = {moved.change.remark, Note::Kind::Remark};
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

void MatchPresenter::add_replay_key(KeyTable& keys) {
    keys.add('w', [this] { replay_last(); }).help(narrator_for(match().position()).replay_help());
}

void MatchPresenter::replay_last() {
    const History& history = match().history();
    if (history.length() == 0) {
        note_ = {"There is no move to watch yet."};
        return;
    }
    const auto change_at = [&](int ply) {
        const Position& before = history.positions()[ply];
        return controller::Change{before.board_state(), before.events(history.moves()[ply])};
    };
    int ply = history.length() - 1;
    while (ply >= 0 && !is_cascade(change_at(ply).events)) --ply;
    if (ply < 0) ply = history.length() - 1;
    animates_own_move_ = false;
    playback_.replay(change_at(ply));
    note_ = {
        fmt::format("That was move {} again. This is the game as it stands.", move_number(history, ply))};
}

BoardContent MatchPresenter::content() const {
    const History& history = match().history();
    const controller::Wording wording(match());
    BoardContent content{.title = controller::game_title(match().position()),
                         .board = view_model_of(match().position(), wording),
                         .note = note_.message()};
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
