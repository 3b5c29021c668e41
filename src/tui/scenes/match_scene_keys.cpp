// MatchScene's way from keys to actions.
#include "millstack/support/text.hpp"
#include "tui/board/move_list.hpp"
#include "tui/scenes/match_scene.hpp"
#include "tui/scenes/scenes.hpp"

namespace millstack::tui {

KeyTable MatchScene::keys() {
    KeyTable table;
    if (popup_.is_open()) {
        popup_.add_keys(table);
    } else {
        if (narrator_.has_cascades()) playback_.add_cascade_keys(table, [this] { cascade_steered(); });
        if (playback_.in_cascade()) playback_.add_speed_keys(table, true);
        add_keys(table);
        add_viewing_keys(table);
        table.add(Key::Escape, [this] { open_menu(); }).pinned("menu").help("cancel, or open the menu");
        add_help_key(table, match().history());
    }
    context_.add_quit_key(table);
    return table;
}

void MatchScene::before_key(const Input& input) {
    BoardScene::before_key(input);
    cursor_.forget_typed();  // Any key drops a half-typed name. The binding for names has kept a copy.
    if (!input.continues_a_click()) drag_.reset();
}

void MatchScene::add_move_keys(KeyTable& keys) {
    const Step step = match().turn().step();
    const std::string begun = cursor_.typed();
    const bool choosing = accepts_moves() && !playback_.in_cascade();
    const auto move_cursor = [this](const Input& input) {
        interrupt_display(false);
        cursor_.move(*input.direction(), board());
    };
    keys.add(arrow_keys(), move_cursor).bar(choosing && has_panel() ? "move" : "").help("move the cursor");

    // With half a name typed, these only drop it.
    keys.add(confirm_keys() | Key::Escape | Key::Backspace, [] {}).when(!begun.empty()).as_guard();
    keys.add(confirm_keys(), [this] { confirm(); })
        .bar(!choosing                    ? ""
             : lifted() == cursor_.spot() ? "put back"
                                          : narrator_.verb(step))
        .help(narrator_.enter_help());

    const std::string example(game_.spot_names[game_.spot_names.size() / 2]);
    keys.add(KeySet::characters(cursor_.name_characters()).called({example}),
             [this, begun](const Input& input) { type_name(begun, input.letter()); })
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

void MatchScene::add_viewing_keys(KeyTable& keys) {
    const auto scroll = [this](const Input& input) {
        const int furthest = std::max(last_move_number(match().history()) - listed_rows_, 0);
        scrolled_back_ = std::clamp(scrolled_back_ - input.rows_moved(listed_rows_ - 1), 0, furthest);
    };
    const auto switch_preview = [this] {
        context_.settings.cycle(setting::preview(), 1);
        note_ = {concat("The preview is ", context_.settings.get(setting::preview()), '.')};
    };
    keys.add('w', [this] { replay_last(); }).help(narrator_.replay_help());
    if (!playback_.in_cascade()) playback_.add_speed_keys(keys, !match().has_person());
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

void MatchScene::type_name(const std::string& begun, char character) {
    const auto name = cursor_.type(begun, character);
    if (const auto spot = name ? game_.spot_named(*name) : std::nullopt) return point_at(*spot);
    interrupt_display(false);
    if (!name) return;
    note_ = {concat("There is no ", game_.spot_noun, ' ', *name, ". They run from ", game_.spot_names.front(),
                    " to ", game_.spot_names.back(), '.'),
             Note::Kind::Refusal};
}

void MatchScene::point_at(Spot spot) {
    interrupt_display(true);
    cursor_.move_to(spot);
    choose();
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

void MatchScene::choose() {
    if (!accepts_moves()) return;
    const Turn& turn = match().turn();
    if (lifted() == cursor_.spot()) {
        submit(controller::action::PutDown{});
    } else if (submit(controller::action::Choose{cursor_.spot()}) && turn.begun()) {
        cursor_.follow_suggestion(turn);
    }
}

}  // namespace millstack::tui
