// MatchScene's way from the referee's reports to frames.
#include "tui/scenes/match_scene.hpp"

#include "millstack/rules/notation.hpp"
#include "millstack/support/overloaded.hpp"
#include "millstack/support/text.hpp"
#include "tui/board/move_list.hpp"
#include "tui/screen/chrome.hpp"

namespace millstack::tui {

MatchScene::MatchScene(Context& context, controller::Referee referee)
    : BoardScene(context, referee.match().position()),
      referee_(std::move(referee)),
      cursor_(game_, board().first_cursor()),
      typing_(game_) {}

bool MatchScene::submit(const controller::Action& action) {
    const auto result = referee_.submit(action, context_.now);
    poll();
    if (!result) note_ = {as_sentence(result.error().cause()), Note::Kind::Refusal};
    return result.has_value();
}

void MatchScene::poll() {
    namespace report = controller::report;
    const Overloaded display{
        [&](const report::Moved& moved) { show(moved); }, [&](report::Jumped) { clear_display(); },
        [&](const report::SaveFailed& failure) { context_.notices.post(failure.error.what()); },
        [](const auto&) {}};
    for (bool more = true; more;) {
        const controller::Reports reports =
            referee_.poll(context_.now, {playback_.animation() != nullptr, pause_before_reply()});
        for (const controller::Report& news : reports) {
            std::visit(display, news);
            reported(news);
        }
        more = !reports.empty();
    }
}

void MatchScene::show(const controller::report::Moved& moved) {
    // Advice on a move holds until its capture is made too.
    const std::optional<Move> advice = moved.complete ? std::nullopt : cursor_.suggestion();
    clear_display();
    cursor_.suggest(advice);
    if (!moved.change.remark.empty()) note_ = {moved.change.remark, Note::Kind::Remark};
    playback_.start(moved.change);
    shows_own_move_ = match().is_person(moved.mover);
    if (shows_own_move_ && moved.complete) person_moved();
}

void MatchScene::suggest(const Move& move) {
    if (match().turn().move().from != move.from) submit(controller::action::PutDown{});
    cursor_.suggest(move);
    cursor_.follow_suggestion(match().turn());
}

void MatchScene::clear_display() {
    playback_.finish();
    note_ = {};
    cursor_.suggest(std::nullopt);
    shows_own_move_ = false;
    scrolled_back_ = 0;
    confetti_.reset();
}

/// The last cascade, or else the last move.
void MatchScene::replay_last() {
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
    shows_own_move_ = false;
    playback_.start_anyway(change_at(ply));
    note_ = {
        fmt::format("That was move {} again. This is the game as it stands.", move_number(history, ply))};
}

void MatchScene::tick() {
    BoardScene::tick();
    poll();
    if (!confetti_ || playback_.animation() != nullptr) return;
    if (!confetti_->tick(context_.now) || context_.settings.speed() == Speed::Off) confetti_.reset();
}

std::optional<Time> MatchScene::next_tick() const {
    const bool celebrating = confetti_ && playback_.animation() == nullptr;
    return controller::sooner(celebrating ? next_frame() : BoardScene::next_tick(), referee_.next_poll());
}

std::optional<Spot> MatchScene::lifted() const {
    return match().turn().step() == Step::Land ? match().turn().move().from : std::nullopt;
}

std::optional<Outlook> MatchScene::preview() const {
    Turn trial = match().turn();
    if (!context_.settings.preview() || trial.step() == Step::Take || !trial.choose(cursor_.spot()))
        return std::nullopt;
    return outlook_of(match().position().board_state(), trial.events());
}

void MatchScene::show_cursor(Picture& picture) const {
    if (!popup_.is_open() && !context_.question.is_open()) picture.cursor = cursor_.spot();
}

Role MatchScene::Note::role() const {
    switch (kind) {
        case Kind::Remark: return Role::Remark;
        case Kind::Advice: return Role::Good;
        case Kind::Refusal: return Role::Bad;
        case Kind::Plain: break;
    }
    return Role::Text;
}

BoardScene::View MatchScene::view() const {
    const History& history = match().history();
    const Turn& turn = match().turn();
    View shown{.title = controller::game_title(match().position()),
               .picture = picture_of(match().position(), wording()),
               .note = {note_.text, note_.role()}};
    Picture& picture = shown.picture;
    show_events(picture, turn.events());
    picture.suggested = cursor_.suggestion();
    if (history.length() > 0) {
        shown.corner = fmt::format("last move: {}", move_label(history, history.length() - 1));
        if (turn.step() != Step::Take) mark_last_move(picture, history, history.length());
    }

    if (const auto outcome = match().outcome()) {
        picture.mover.reset();
        shown.status = {wording().result(*outcome), Role::Strong};
    } else if (accepts_moves()) {
        picture.step = turn.step();
        picture.options = turn.options();
        show_cursor(picture);
        if (picture.cursor) picture.outlook = preview();
        picture.lifted = lifted();
        if (picture.lifted && drag_) picture.dragged_to = drag_->pointer;
        const std::string instruction = narrator_.instruction(picture);
        shown.status = turn.step() == Step::Take
                           ? Message{instruction, Role::Strong}
                           : Message{wording().turn(match().to_move()), Role::Strong, instruction};
        Message& place_for_preview = note_.text.empty() ? shown.note : shown.tip;
        if (picture.outlook) place_for_preview = narrator_.preview(picture);
        if (typing_.is_pending() || (picture.lifted && note_.text.empty() && !typing_.text().empty()))
            shown.note = {fmt::format("Move: {}_", typing_.text()), Role::Remark};
    }
    return shown;
}

void MatchScene::paint_moves(Canvas& canvas, Rect area) const {
    listed_rows_ = area.height - 1;
    MoveList{match().history(), scrolled_back_}.paint(canvas, area);
}

void MatchScene::paint(Canvas& canvas) const {
    BoardScene::paint(canvas);
    if (confetti_) confetti_->paint(canvas, body_of(canvas.size()));
    if (popup_.is_open()) popup_.paint(canvas, beside_board());
}

}  // namespace millstack::tui
