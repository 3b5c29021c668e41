// MatchScene's way from keys to actions.
#include "millstack/support/text.hpp"
#include "tui/board/move_list.hpp"
#include "tui/scenes/match_scene.hpp"
#include "tui/scenes/pasting.hpp"

namespace millstack::tui {

KeyTable MatchScene::keys() {
    KeyTable table;
    if (popup_.is_open()) {
        popup_.add_keys(table);
    } else {
        add_mistyping_keys(table);
        if (narrator_.has_cascades()) playback_.add_cascade_keys(table, [this] { cascade_steered(); });
        add_keys(table);
        add_viewing_keys(table);
        table.add(Key::Escape, [this] { open_menu(); }).pinned("menu").help(menu_help());
        add_help_key(table, match().history());
    }
    context_.add_quit_key(table);
    return table;
}

void MatchScene::before_key(const Input& input) {
    BoardScene::before_key(input);
    const KeySet typed = typing_.name_keys() | typing_.joining_keys(match().turn().step(), context_.now);
    if (!typed.contains(input) && input.key != Key::Backspace) typing_.clear();
    if (!input.continues_a_click()) drag_.reset();

    // A digit that names nothing shows that the key before it was a mistyped letter, as in "p4".
    const auto toggled = std::exchange(just_toggled_, std::nullopt);
    const bool stray_digit = input.letter() >= '0' && input.letter() <= '9' && !game_.spot_named("1");
    if (toggled && stray_digit) context_.settings.cycle(*toggled, -1);
}

void MatchScene::toggle(const Setting& setting) {
    just_toggled_ = setting;
    context_.settings.cycle(setting, 1);
}

void MatchScene::add_move_keys(KeyTable& keys) {
    const Step step = match().turn().step();
    const bool choosing = accepts_moves() && !playback_.in_cascade();
    const auto move_cursor = [this](const Input& input) {
        interrupt_display(false);
        cursor_.move(*input.direction(), board());
    };
    keys.add(arrow_keys(), move_cursor).bar(choosing && has_panel() ? "move" : "").help("move the cursor");

    add_typing_keys(keys);
    // Space steers cascades. In a game that has them, a press that comes too late must not play a move.
    const bool space_plays = !narrator_.has_cascades();
    keys.add(' ', [this] { note_ = {"Space only steers a cascade. Enter places a piece."}; })
        .when(!space_plays && choosing && playback_.animation() == nullptr);
    keys.add(space_plays ? confirm_keys() : KeySet(Key::Enter), [this] { confirm(); })
        .bar(!choosing                    ? ""
             : lifted() == cursor_.spot() ? "put back"
                                          : narrator_.verb(step))
        .help(narrator_.enter_help());

    const std::string example(game_.spot_names[game_.spot_names.size() / 2]);
    keys.add(typing_.name_keys().called({example}), [this](const Input& input) { type(input.letter()); })
        .help("choose it directly");
    keys.add(KeySet(Key::OnSpot).called({"click"}), [this](const Input& click) { press_on(*click.spot); })
        .help("choose it directly");
    const bool slides = step == Step::Lift || step == Step::Land;
    keys.add(KeySet(Key::Drag).called({"drag"}), [this](const Input& mouse) { drag(mouse); })
        .when(drag_.has_value())
        .help(slides ? "move a piece" : "");
    keys.add(Key::Release, [this](const Input& mouse) { drop(mouse); }).when(drag_.has_value());
    keys.add(Key::Escape,
             [this] {
                 submit(controller::action::PutDown{});
                 note_ = {};
             })
        .when(step == Step::Land)
        .pinned("cancel");
}

/// In the middle of a typed move, a key that would change a setting is a slip of the finger.
void MatchScene::add_mistyping_keys(KeyTable& keys) {
    keys.add(KeySet::characters("+=op"), [] {}).when(typing_.is_pending()).as_guard();
    keys.add('-', [] {}).when(playback_.in_cascade() && typing_.has_just_named(context_.now)).as_guard();
}

/// These come before the usual meanings of their keys.
void MatchScene::add_typing_keys(KeyTable& keys) {
    const bool pending = typing_.is_pending();
    keys.add(Key::Backspace, [this] { typing_.erase(); }).when(pending).as_guard();
    keys.add(KeySet(Key::Enter) | Key::Escape, [this] { typing_.clear(); }).when(pending).as_guard();
    keys.add(typing_.joining_keys(match().turn().step(), context_.now),
             [this](const Input& input) { input.key == Key::Enter ? typing_.clear() : type(input.letter()); })
        .as_guard();
    keys.add(Key::Paste, [this](const Input& input) { paste(input); });
}

void MatchScene::add_viewing_keys(KeyTable& keys) {
    const auto scroll = [this](const Input& input) {
        const int furthest = std::max(last_move_number(match().history()) - listed_rows_, 0);
        scrolled_back_ = std::clamp(scrolled_back_ - input.rows_moved(listed_rows_ - 1), 0, furthest);
    };
    const auto switch_preview = [this] {
        toggle(setting::preview());
        note_ = {fmt::format("The preview is {}.", context_.settings.get(setting::preview()))};
    };
    keys.add('w', [this] { replay_last(); }).help(narrator_.replay_help());
    if (!playback_.in_cascade() && !match().has_person()) playback_.add_speed_keys(keys, true, true);
    if (lists_moves())
        keys.add(KeySet(Key::PageUp) | Key::PageDown | Key::WheelUp | Key::WheelDown, scroll)
            .help("scroll the moves");
    if (match().has_person()) keys.add('p', switch_preview).help("preview on or off");
    keys.add('o', [this] { open_over(make_settings(context_, match().position())); }).help("settings");
}

void MatchScene::open_menu() {
    std::vector<Popup::Choice> choices = menu_choices();
    choices.insert(choices.begin(), {match().outcome() ? "Back" : "Resume"});
    choices.push_back({"Leave", [this] { context_.close(); }, 'l'});
    popup_.open({.heading = "Menu", .choices = std::move(choices)});
}

/// A key cuts a short animation off, and then does its work.
void MatchScene::interrupt_display(bool cascade_too) {
    if (playback_.animation() == nullptr && !note_.stays()) note_ = {};
    if (cascade_too || !playback_.in_cascade()) playback_.finish();
}

void MatchScene::confirm() {
    // Enter on the other side's move only skips it: the player can't have aimed at a board not yet seen.
    const bool only_skips = playback_.animation() != nullptr && !shows_own_move_;
    interrupt_display(false);
    if (!only_skips) choose();
}

void MatchScene::type(char character) {
    if (!typing_.add(character)) {
        // The full stop shows that the digit before it was a move number, and no wrong name.
        if (character == '.' || (typing_.is_pending() && !typing_.follows_refusal()))
            interrupt_display(false);
        return;
    }
    const auto choice = typing_.read(match());
    bool accepted = false;
    if (const auto& spot = choice) {
        // Whoever types a refused slide again begins with the piece that is still lifted.
        accepted = lifted() == *spot || point_at(*spot);
        if (!accepted && match().computer_to_move())
            note_ = {"It is not your turn yet.", Note::Kind::Refusal};
    } else if (!typing_.follows_refusal()) {
        interrupt_display(false);
        note_ = {as_sentence(choice.error().cause()), Note::Kind::Refusal};
    }
    typing_.settle(match().turn(), accepted, context_.now);
}

void MatchScene::paste(const Input& input) {
    interrupt_display(false);
    controller::Paste pasted = read_paste(input, &match());
    if (const auto* moves = std::get_if<std::vector<Move>>(&pasted)) {
        const bool allowed = accepts_lines() || (accepts_moves() && moves->size() == 1);
        const Expected<> played = allowed ? referee_.submit_line(*moves, context_.now)
                                          : fail("this board takes one move, when it asks for it");
        poll();
        if (played) return cursor_.move_to(moves->back().to);
        pasted = played.error();
    }
    offer_paste(context_, pasted, paste_opener());
}

bool MatchScene::point_at(Spot spot) {
    interrupt_display(true);
    cursor_.move_to(spot);
    return choose();
}

void MatchScene::press_on(Spot spot) {
    const bool was_lifted = lifted() == spot;
    point_at(spot);
    if (accepts_moves() && (was_lifted || lifted() == spot)) drag_ = {spot};
}

void MatchScene::drag(const Input& mouse) {
    // A hand that shakes a little during a click is not dragging.
    if (!drag_->pointer && mouse.spot == drag_->from) return;
    // The press put down a piece that was already lifted.
    if (!lifted()) point_at(drag_->from);
    drag_->pointer = mouse.at;
    if (mouse.spot) cursor_.move_to(*mouse.spot);
}

/// A piece that is let go anywhere but where it may land goes back.
void MatchScene::drop(const Input& mouse) {
    drag(mouse);  // Some terminals report the button, but no movement.
    const Drag ended = *std::exchange(drag_, std::nullopt);
    if (!ended.pointer) return;
    if (mouse.spot) submit(controller::action::Choose{*mouse.spot});
    playback_.finish();  // The player has carried it there already.
    if (!lifted()) return cursor_.follow_suggestion(match().turn());
    submit(controller::action::PutDown{});
    cursor_.move_to(ended.from);
}

/// False if nothing came of it.
bool MatchScene::choose() {
    if (!accepts_moves()) return false;
    if (lifted() == cursor_.spot()) return submit(controller::action::PutDown{});
    if (!submit(controller::action::Choose{cursor_.spot()})) return false;
    if (match().turn().begun()) cursor_.follow_suggestion(match().turn());
    return true;
}

}  // namespace millstack::tui
