#include "tui/scenes/game_scene.hpp"

#include "millstack/support/overloaded.hpp"
#include "millstack/support/text.hpp"
#include "tui/board/cards.hpp"
#include "tui/screen/art.hpp"

namespace millstack::tui {

using namespace std::chrono_literals;

/// However the game is left, its file gets the time that remains.
GameScene::~GameScene() {
    if (const auto saved = referee_.adjourn(context_.now); !saved)
        context_.notices.post(saved.error().what());
    if (!referee_.flush()) context_.unsaved_games.push_back(match().record());
    if (!watching() && referee_.saver().has_autosaved()) context_.game_waits = !match().outcome();
}

std::optional<Loss> GameScene::flush() {
    const auto saved = referee_.flush();
    const bool can_deliver = match().outcome() && referee_.link() && !referee_.link()->is_closed();
    if (saved && can_deliver && !referee_.seats_are_informed())
        return Loss{
            "Your friend may not have the result yet. It is sent as soon as the link is up, or later by host "
            "--continue or the same join.",
            {},
            {},
            "Not delivered"};
    if (saved) return std::nullopt;
    return Loss{
        fmt::format("{}. Stay, and s saves the game elsewhere. If you leave, it is printed at the end.",
                    capitalised(saved.error().cause()))};
}

void GameScene::tick() {
    follow_game();
    if (!context_.question.is_open() && std::exchange(rematch_is_due_, false)) begin_rematch();
}

void GameScene::follow_game() {
    MatchScene::tick();
    if (!popup_.is_open()) question_stands_ = {};
    if (question_stands_ && !question_stands_()) popup_.close();
    if (!hint_ || !hint_->ready() || playback_.animation() != nullptr) return;
    const controller::Hint hint = std::exchange(hint_, std::nullopt)->result();
    if (!hint.solution_status) context_.notices.post(capitalised(hint.solution_status.error().what()));
    referee_.note_assistance(records::Assistance::Hint);
    note_ = {hint.brief, Note::Kind::Advice};
    suggest(hint.move);
}

std::optional<Time> GameScene::next_tick() const {
    return controller::sooner(MatchScene::next_tick(), clock() ? clock()->text_changes() : std::nullopt);
}

void GameScene::tick_unseen() {
    const bool was_on_the_clock = on_the_clock();
    follow_game();
    if (was_on_the_clock && !on_the_clock()) context_.notices.post(wording().result(*match().outcome()));
    if (clock()) context_.unseen_clocks = clocks_line(*clock());
}

// What the referee says.

std::chrono::milliseconds GameScene::pause_before_reply() const {
    if (context_.settings.speed() == Speed::Off) return 0ms;
    if (note_.kind == Note::Kind::Remark) return 1800ms;
    return watching() ? 600ms : 300ms;
}

void GameScene::reported(const controller::Report& news) {
    namespace report = controller::report;
    hint_.reset();
    std::visit(
        Overloaded{[&](report::DrawOffered offer) {
                       note_ = {};
                       if (match().is_person(opponent(offer.by)))
                           ask(draw_question(referee_, submitter()),
                               [this] { return referee_.draw_offer().has_value(); });
                   },
                   [&](report::DrawDeclined answer) {
                       note_ = {wording().draw_declined_by(answer.by), Note::Kind::Remark};
                   },
                   [&](report::UndoRequested request) {
                       if (match().is_person(opponent(request.by)))
                           ask(undo_question(referee_, submitter()),
                               [this] { return referee_.undo_request().has_value(); });
                   },
                   [&](report::UndoAnswered answer) {
                       note_ = {wording().undo_answered_by(answer.by, answer.accepted), Note::Kind::Remark};
                   },
                   [&](report::ClaimAllowed) {
                       ask(claim_question(submitter(), [this] { context_.close(); }),
                           [this] { return referee_.may_claim(); });
                   },
                   [&](const report::LinkChanged& change) {
                       if (change.link.is_connected() && !change.was_connected && !match().outcome())
                           note_ = {"The link is up again.", Note::Kind::Advice};
                   },
                   [&](report::RematchOffered) { note_ = {}; },
                   [&](report::RematchBegins) { rematch_is_due_ = true; },
                   [&](const report::Ended& ended) { end(ended.outcome); }, [](const auto&) {}},
        news);
}

/// The popup closes by itself when the question no longer stands.
void GameScene::ask(Popup::Content question, std::function<bool()> stands) {
    popup_.open(std::move(question));
    question_stands_ = std::move(stands);
}

void GameScene::end(const Outcome& outcome) {
    question_stands_ = {};
    // A key that was meant for an open question must not reach the board, where n is a rematch.
    if (popup_.is_open()) popup_.open({"Game over", wording().result(outcome), {{"Close"}}});
    // Without a panel, there is no other room for the reason.
    if (!match().forfeit().empty() && !has_panel())
        popup_.open({"Forfeit", wording().reason(outcome), {{"Close"}}});
    if (match().record().declared) clear_display();
    if (outcome.winner && (watching() || match().is_person(*outcome.winner))) celebrate(*outcome.winner);
}

// What is shown.

BoardScene::View GameScene::view() const {
    View shown = MatchScene::view();
    if (!referee_.saver().current()) shown.alarm = " NOT SAVED ";
    if (clock()) show_clock(shown.picture, *clock());

    const auto awaited = referee_.awaited();
    if (!awaited) {
        const auto tougher = controller::tougher_level(match());
        const std::string dare = tougher ? fmt::format("t to try level {}, ", tougher->number) : "";
        shown.tip = {fmt::format("Press n for a rematch, {}v to review.", dare)};
        for (const Side side : both_sides) {
            if (referee_.wants_rematch(side) && !referee_.wants_rematch(opponent(side)))
                shown.tip = {match().is_person(side) ? "You have offered a rematch."
                                                     : "A rematch is offered: n accepts.",
                             Role::Remark};
        }
        if (!match().forfeit().empty()) {
            // It may be too long for the status, and a note can move to the panel.
            shown.note = {wording().reason(*match().outcome()), Role::Bad};
            shown.status = {wording().verdict(*match().outcome()), Role::Strong};
        }
    } else if (waits_for_key()) {
        shown.status = {wording().turn(*awaited)};
        shown.note = {fmt::format("Press any key to {}", clock() ? "start the clocks." : "go on."),
                      Role::Remark};
    } else if (referee_.draw_offer()) {
        shown.status = {wording().draw_offered_to(*awaited)};
    } else if (referee_.undo_request()) {
        shown.status = {match().is_person(*awaited) ? "Your friend asks to undo."
                                                    : "You have asked to undo. Waiting for the answer."};
    } else if (match().computer_to_move()) {
        shown.status = {
            fmt::format("{} to move. {}", letter(*awaited),
                        referee_.paused() ? "Paused." : wording().label(*awaited) + " is thinking.")};
        if (!watching()) show_cursor(shown.picture);
    }
    show_link(shown);
    return shown;
}

void GameScene::show_link(View& shown) const {
    const auto& link = referee_.link();
    if (!link || link->is_connected()) return;
    if (match().outcome()) {
        shown.tip = {as_sentence(link->trouble)};
        return;
    }
    shown.alarm = " NO LINK ";
    shown.status = {
        link->is_closed() ? "The link is closed. The game is kept." : "The game waits for the link.",
        Role::Strong};
    shown.note = {as_sentence(link->trouble), Role::Bad};
    shown.tip = {};
    if (!link->allows_claim()) return;
    shown.tip = {referee_.may_claim() ? "Esc lets you claim the win, or leave and keep the game."
                                      : "After a minute, you may claim the win.",
                 Role::Faint};
}

void GameScene::paint_panel(Canvas& canvas, Rect area) const {
    if (popup_.is_open()) return;
    const auto outcome = match().outcome();
    if (outcome && playback_.animation() == nullptr) {
        const Role role = outcome->winner ? ink_of(*outcome->winner) : Role::Strong;
        area = area.without_top(paint_lettering(canvas, area, status_of(*outcome), role) + 1);
    }
    paint_moves(canvas, area);
}

}  // namespace millstack::tui
