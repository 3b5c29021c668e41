// A real game: hints, the clocks, the ways to end it, and what comes after.
#include "millstack/controller/thinking.hpp"
#include "millstack/support/overloaded.hpp"
#include "millstack/support/text.hpp"
#include "tui/board/cards.hpp"
#include "tui/scenes/endings.hpp"
#include "tui/scenes/match_scene.hpp"
#include "tui/scenes/scenes.hpp"

namespace millstack::tui {
namespace {

using namespace std::chrono_literals;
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

class GameScene final : public MatchScene {
public:
    GameScene(Context& context, controller::Referee referee) : MatchScene(context, std::move(referee)) {}

    /// However the game is left, its file gets the time that remains.
    ~GameScene() override {
        if (const auto failure = referee_.adjourn(context_.now)) context_.notices.post(*failure);
        if (referee_.secure()) context_.unsaved_games.push_back(match().record());
        const controller::Saver& saver = referee_.saver();
        if (!watching() && saver.has_kept()) context_.game_waits = !match().outcome() && saver.current();
    }

    std::optional<Loss> secure() override {
        const auto failure = referee_.secure();
        if (!failure) return std::nullopt;
        const std::string_view cause = trim(std::string_view(*failure).substr(failure->rfind(':') + 1));
        return Loss{
            concat(capitalised(cause),
                   ". Stay, and s saves the game elsewhere. If you leave, it is printed at the end.")};
    }

    void tick() override {
        MatchScene::tick();
        if (!hint_ || !hint_->ready() || playback_.animation() != nullptr) return;
        const controller::Hint hint = std::exchange(hint_, std::nullopt)->result();
        note_ = {hint.brief, Note::Kind::Advice};
        suggest(hint.move);
    }

    std::optional<Time> next_tick() const override {
        return controller::sooner(MatchScene::next_tick(), clock() ? clock()->text_changes() : std::nullopt);
    }

    void tick_unseen() override {
        // A held cascade would hold the clocks too.
        if (on_the_clock() && playback_.paused()) playback_.finish();
        const bool was_on_the_clock = on_the_clock();
        tick();
        if (was_on_the_clock && !on_the_clock()) context_.notices.post(wording().result(*match().outcome()));
        if (clock()) context_.unseen_clocks = clocks_line(*clock());
    }

    std::optional<Time> next_tick_unseen() const override { return next_tick(); }

private:
    const std::optional<controller::Clock>& clock() const { return referee_.clock(); }
    bool on_the_clock() const { return clock() && !match().outcome(); }
    bool watching() const { return !match().has_person(); }
    bool accepts_lines() const override { return true; }

    /// True of a timed game that has just been continued, and after the computer's search has failed.
    bool waits_for_key() const { return referee_.paused() && !watching() && !match().outcome(); }

    // Keys and menus.

    void add_keys(KeyTable& keys) override {
        const bool over = match().outcome().has_value();
        if (waits_for_key())
            keys.add(nearly_any_key(), [this](const Input& input) { go_on(input); }).bar("go on");
        watching() ? add_spectator_keys(keys) : add_move_keys(keys);
        add_rematch_keys(keys);
        add_turn_keys(keys);
        keys.add('s', [this] { save(); }).bar("save").help("save to a file");
        keys.add('v', [this] { review(); })
            .bar(over ? "review" : "")
            .help(clock() ? "review, after the game" : "review the game");
        keys.add(Key::Tab, [this] { study(); })
            .help(clock() ? "study, after the game" : "study this position");
    }

    /// A spectator gets no hint, and has the other keys without a place in the bar.
    void add_turn_keys(KeyTable& keys) {
        const bool taking_part = !watching();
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
        if (taking_part)
            keys.add('i', [this] { ask_for_hint(); }).when(accepts_moves()).bar("hint").help("hint");
    }

    void add_spectator_keys(KeyTable& keys) {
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

    void add_rematch_keys(KeyTable& keys) {
        keys.begin_section("After the game");
        keys.add('n', [this] { rematch(); })
            .when(match().outcome().has_value())
            .bar("rematch")
            .help("rematch, sides swapped");
        if (!watching() && has_computer(match().record().players)) {
            keys.add('t', [this] { try_tougher(); })
                .when(controller::tougher_level(match()).has_value())
                .bar("tougher")
                .help("if you won, the next level");
        }
        keys.begin_section(KeyTable::main_section);
    }

    std::vector<Popup::Choice> menu_choices() override {
        std::vector<Popup::Choice> choices;
        if (match().outcome()) {
            choices = {{"Rematch", [this] { rematch(); }, 'n'}, {"Review", [this] { review(); }, 'v'}};
        } else if (!watching()) {
            choices = {{"Resign", [this] { popup_.open(resignation_question(referee_, submitter())); }, 'r'},
                       {"Offer a draw", [this] { submit(action::OfferDraw{}); }, 'd'}};
        }
        choices.push_back({"Save", [this] { save(); }, 's'});
        if (!on_the_clock()) choices.push_back({"Study", [this] { study(); }, 't'});
        return choices;
    }

    // What they do.

    Submit submitter() {
        return [this](const controller::Action& action) { submit(action); };
    }

    /// The key makes no move, but it may begin a spot's name, so that typing d2 still means d2.
    void go_on(const Input& input) {
        submit(action::Resume{});
        if (typing_.begins_name(input.letter())) typing_.add(input.letter());
    }

    void set_paused(bool paused) { paused ? submit(action::Pause{}) : submit(action::Resume{}); }

    void save() {
        const auto save_as = [this](const std::filesystem::path& file) {
            return referee_.save_as(file, context_.now);
        };
        open_over(make_save_dialog(context_, {"game", concat(game_.id, ".pgn"), referee_.saver(), save_as}));
    }

    void review() { open_study({.review = true}); }
    void study() { open_study({.at_end = true}); }

    void open_study(const StudyOptions& options) {
        if (on_the_clock()) {
            note_ = {"A game on the clock can be studied once it is over."};
            return;
        }
        if (watching()) set_paused(true);  // The game shouldn't run away from the study.
        open_over(make_study(context_, match().record(), options));
    }

    void ask_for_hint() {
        if (hint_) return;
        playback_.finish();
        hint_.emplace(controller::find_hint(match(), context_.wake));
        note_ = {"Looking for a good move.."};
    }

    void move_now() {
        playback_.finish();
        submit(action::MoveNow{});
    }

    void rematch() {
        context_.replace(watching() ? make_game(context_, controller::Match(match().rematch()), {})
                                    : make_new_game(context_, match().rematch()));
    }

    void try_tougher() {
        const Level level = controller::tougher_level(match()).value();
        context_.replace(make_new_game(context_, controller::rematch_at(level, match())));
        context_.settings.set(setting::level(), concat(level.number));
    }

    /// For a spectator, holding a cascade holds the game too.
    void cascade_steered() override {
        if (watching() && playback_.in_cascade() && context_.settings.speed() != Speed::Step)
            set_paused(playback_.paused());
    }

    // What the referee says.

    std::chrono::milliseconds pause_before_reply() const override {
        if (context_.settings.speed() == Speed::Off) return 0ms;
        if (note_.kind == Note::Kind::Remark) return 1800ms;
        return watching() ? 600ms : 300ms;
    }

    void reported(const controller::Report& news) override {
        namespace report = controller::report;
        hint_.reset();
        std::visit(
            Overloaded{
                [&](report::DrawOffered offer) {
                    note_ = {};
                    if (match().is_person(opponent(offer.by)))
                        popup_.open(draw_question(referee_, submitter()));
                },
                [&](report::DrawDeclined answer) {
                    note_ = {concat(wording().label(answer.by), " declines the draw."), Note::Kind::Remark};
                },
                [&](const report::Ended& ended) { end(ended.outcome); }, [](const auto&) {}},
            news);
    }

    void end(const Outcome& outcome) {
        // A key that was meant for an open question must not reach the board, where n is a rematch.
        if (popup_.is_open()) popup_.open({"Game over", wording().result(outcome), {{"Close"}}});
        if (match().record().declared) clear_display();
        if (outcome.winner && (watching() || match().is_person(*outcome.winner))) celebrate(*outcome.winner);
    }

    // What is shown.

    View view() const override {
        View shown = MatchScene::view();
        if (!referee_.saver().current()) shown.alarm = " NOT SAVED ";
        if (clock()) show_clock(shown.picture, *clock());

        const auto awaited = referee_.awaited();
        if (!awaited) {
            const auto tougher = controller::tougher_level(match());
            const std::string dare = tougher ? concat("t to try level ", tougher->number, ", ") : "";
            shown.tip = {concat("Press n for a rematch, ", dare, "v to review.")};
        } else if (waits_for_key()) {
            shown.status = {wording().turn(*awaited)};
            shown.note = {concat("Press any key to ", clock() ? "start the clocks." : "go on."),
                          Role::Remark};
        } else if (referee_.draw_offer()) {
            shown.status = {concat("A draw is on offer to ", wording().label(*awaited), '.')};
        } else if (match().computer_to_move()) {
            shown.status = {
                concat(letter(*awaited), " to move. ",
                       referee_.paused() ? "Paused." : wording().label(*awaited) + " is thinking.")};
            if (!watching()) show_cursor(shown.picture);
        }
        return shown;
    }

    void paint_panel(Canvas& canvas, Rect area) const override {
        if (popup_.is_open()) return;
        const auto outcome = match().outcome();
        if (outcome && playback_.animation() == nullptr) area = paint_result(canvas, area, *outcome);
        paint_moves(canvas, area);
    }

    std::optional<controller::Task<controller::Hint>> hint_;
};

ScenePtr make_autosaved(Context& context, records::Record record, records::Autosave autosave) {
    controller::Saver saver;
    saver.keep_in(std::move(autosave));
    return make_game(context, controller::Match(std::move(record)), std::move(saver));
}

}  // namespace

ScenePtr make_game(Context& context, controller::Referee referee) {
    return std::make_unique<GameScene>(context, std::move(referee));
}

ScenePtr make_game(Context& context, controller::Match match, controller::Saver saver) {
    controller::Seats seats = controller::seats_for(match.record().players, context.wake);
    return make_game(context, {std::move(match), std::move(seats), std::move(saver)});
}

ScenePtr make_new_game(Context& context, records::Record record) {
    return make_autosaved(context, std::move(record), context.archive.begin_game());
}

ScenePtr make_opened(Context& context, const records::Record& record, const StudyOptions& options) {
    return record.outcome() ? make_study(context, record, options) : make_new_game(context, record);
}

ScenePtr make_resumed_game(Context& context, const records::ArchivedGame& game) {
    return make_autosaved(context, game.record, context.archive.resume(game));
}

}  // namespace millstack::tui
