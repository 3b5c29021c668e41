// GameScene's keys and menus, and what they do.
#include "millstack/support/text.hpp"
#include "tui/scenes/game_scene.hpp"

namespace millstack::tui {
namespace {

namespace action = controller::action;

/// The keys that restart a waiting game: all but ?, q and Esc, which keep their usual meanings.
KeySet nearly_any_key() {
    std::string characters;
    for (char character = ' '; character <= '~'; ++character) {
        if (character != '?' && character != 'q') characters += character;
    }
    return (KeySet(Key::Enter) | KeySet::characters(characters) | arrow_keys() | Key::Backspace | Key::OnSpot)
        .called({"any key"});
}

}  // namespace

// Keys and menus.

void GameScene::add_keys(KeyTable& keys) {
    const bool over = match().outcome().has_value();
    const bool studies_later = clock() || !referee_.is_casual();
    if (waits_for_key())
        keys.add(nearly_any_key(), [this](const Input& input) { go_on(input); }).bar("go on");
    if (!watching()) add_move_keys(keys);
    if (watching() && referee_.is_casual()) add_spectator_keys(keys);
    add_rematch_keys(keys);
    add_turn_keys(keys);
    keys.add('s', [this] { save(); }).bar("save").help("save to a file");
    keys.add('v', [this] { review(); })
        .bar(over ? "review" : "")
        .help(studies_later ? "review, after the game" : "review the game");
    keys.add(Key::Tab, [this] { study(); })
        .help(studies_later ? "study, after the game" : "study this position");
}

/// A spectator gets no hint, and has the other keys without a place in the bar.
void GameScene::add_turn_keys(KeyTable& keys) {
    const bool taking_part = !watching();
    if (!referee_.is_casual()) {
        if (!taking_part) return;
        keys.add('u', [this] { submit(action::Undo{}); })
            .bar(match().outcome() ? "" : "ask to undo")
            .help("ask to undo");
        keys.add('i', [this] { ask_for_hint(); });
        return;
    }
    if (has_computer(match().record().players)) {
        keys.add('m', [this] { move_now(); })
            .when(match().computer_to_move())
            .bar(taking_part ? "move now" : "")
            .help("make the computer move now");
    }
    keys.add('u', [this] { submit(action::Undo{}); })
        .bar(taking_part && !referee_.flag_fell() ? "undo" : "")
        .help("undo, redo");
    keys.add('r', [this] { submit(action::Redo{}); })
        .bar(taking_part && match().next_undone() ? "redo" : "")
        .help("undo, redo");
    if (taking_part) keys.add('i', [this] { ask_for_hint(); }).when(accepts_moves()).bar("hint").help("hint");
}

void GameScene::add_spectator_keys(KeyTable& keys) {
    const bool playing = !match().outcome();
    const bool paused = referee_.paused();
    const auto step = [this] {
        playback_.finish();
        submit(action::StepOnce{});
    };
    keys.add(' ', [this, paused] { set_paused(!paused); })
        .when(playing)
        .bar(paused ? "play" : "pause")
        .help("pause or play the game");
    keys.add(Key::Right, step).when(playing).bar("step").help("one move forward, back");
    keys.add(Key::Left, [this] { submit(action::Undo{}); }).bar("back").help("one move forward, back");
}

void GameScene::add_rematch_keys(KeyTable& keys) {
    keys.begin_section("After the game");
    keys.add('n', [this] { rematch(); })
        .when(match().outcome().has_value())
        .bar("rematch")
        .help("rematch, sides swapped");
    if (!watching() && referee_.is_casual() && has_computer(match().record().players)) {
        keys.add('t', [this] { try_tougher(); })
            .when(controller::tougher_level(match()).has_value())
            .bar("tougher")
            .help("if you won, the next level");
    }
    keys.begin_section(KeyTable::main_section);
}

std::vector<Popup::Choice> GameScene::menu_choices() {
    std::vector<Popup::Choice> choices;
    if (match().outcome()) {
        choices = {{"Rematch", [this] { rematch(); }, 'n'}, {"Review", [this] { review(); }, 'v'}};
    } else if (!watching()) {
        choices = {{"Resign", [this] { popup_.open(resignation_question(referee_, submitter())); }, 'r'},
                   {"Offer a draw", [this] { submit(action::OfferDraw{}); }, 'd'}};
    }
    if (referee_.may_claim()) choices.push_back({"Claim the win", [this] { submit(action::Claim{}); }, 'c'});
    choices.push_back({"Save", [this] { save(); }, 's'});
    if (referee_.check_study()) choices.push_back({"Study", [this] { study(); }, 't'});
    return choices;
}

// What they do.

Submit GameScene::submitter() {
    return [this](const controller::Action& action) { submit(action); };
}

/// The key makes no move, but it may begin a spot's name, so that typing d2 still means d2.
void GameScene::go_on(const Input& input) {
    submit(action::Resume{});
    if (typing_.begins_name(input.letter())) typing_.add(input.letter());
}

void GameScene::set_paused(bool paused) {
    paused ? submit(action::Pause{}) : submit(action::Resume{});
}

void GameScene::save() {
    const auto save_as = [this](const std::filesystem::path& file) {
        return referee_.save_as(file, context_.now);
    };
    open_over(make_save_dialog(context_, {"game", fmt::format("{}.pgn", game_.id), referee_.saver(),
                                          [this] { return match().record(); }, save_as}));
}

void GameScene::open_study(const StudyOptions& options) {
    if (const auto result = referee_.check_study(); !result) {
        note_ = {as_sentence(result.error().cause())};
        return;
    }
    if (watching() && referee_.is_casual()) set_paused(true);  // The game shouldn't run away from the study.
    referee_.note_assistance(records::Assistance::Study);
    open_over(make_study(context_, match().record(), options));
}

void GameScene::ask_for_hint() {
    if (const auto result = referee_.check_hint(); !result) {
        note_ = {as_sentence(result.error().cause())};
        return;
    }
    if (hint_) return;
    playback_.finish();
    hint_.emplace(controller::find_hint(match(), context_.waker));
    note_ = {"Looking for a good move.."};
}

void GameScene::move_now() {
    playback_.finish();
    submit(action::MoveNow{});
}

void GameScene::begin_rematch() {
    const controller::SeatFactories factories = controller::swapped(factories_);
    records::Record record = match().rematch();
    context_.replace(controller::is_kept(factories, record.players) || !referee_.is_casual()
                         ? make_new_game(context_, std::move(record), factories)
                         : make_game(context_, controller::Match(std::move(record)), {}, factories));
}

void GameScene::try_tougher() {
    const Level level = controller::tougher_level(match()).value();
    context_.replace(make_new_game(context_, controller::rematch_at(level, match())));
    context_.settings.set(setting::level(), fmt::format("{}", level.number));
}

/// For a spectator, holding a cascade holds the game too.
void GameScene::cascade_steered() {
    if (watching() && referee_.is_casual() && playback_.in_cascade() &&
        context_.settings.speed() != Speed::Step)
        set_paused(playback_.paused());
}

}  // namespace millstack::tui
