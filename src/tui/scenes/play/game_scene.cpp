// A real game, and the ways to begin or continue one.
#include "millstack/controller/players/thinking.hpp"
#include "millstack/support/overloaded.hpp"
#include "millstack/support/text.hpp"
#include "tui/board/confetti.hpp"
#include "tui/board/move_input.hpp"
#include "tui/board/move_list.hpp"
#include "tui/board/playback_view.hpp"
#include "tui/board/player_cards.hpp"
#include "tui/draw/art.hpp"
#include "tui/scenes/board_overlays.hpp"
#include "tui/scenes/scenes.hpp"

namespace millstack::tui {
namespace {

namespace action = controller::action;

/// The questions that a game asks its players. One that the other side has caused closes when it is moot.
class GameQuestions {
public:
    GameQuestions(Context& context, MatchPresenter& presenter, Popup& popup)
        : context_(context), presenter_(presenter), popup_(popup) {}

    void ask_to_resign() {
        popup_.open({"Resign",
                     fmt::format("{} give the game up?", address(referee().acting_person().value())),
                     {{"Play on", {}, 'n'}, {"Resign", submitting(action::Resign{}), 'y'}}});
    }

    void ask_about_draw(Side offerer) {
        popup_.open(
            {.heading = "Draw",
             .text = fmt::format("{} offers a draw. {} accept?", name(offerer), address(opponent(offerer))),
             .choices = {{"Play on", submitting(action::AnswerDraw{false}), 'n'},
                         {"Accept", submitting(action::AnswerDraw{true}), 'y'}},
             .is_moot = [this] { return !referee().draw_offer(); }});
    }

    void ask_about_undo(Side requester) {
        popup_.open({.heading = "Undo",
                     .text = fmt::format("{} asks to take their last move back.", name(requester)),
                     .choices = {{"Play on", submitting(action::AnswerUndo{false}), 'n'},
                                 {"Agree", submitting(action::AnswerUndo{true}), 'y'}},
                     .is_moot = [this] { return !referee().undo_request(); }});
    }

    void ask_about_claim() {
        popup_.open({.heading = "No link",
                     .text = "The link has been down for a minute.",
                     .choices = {{"Wait", {}, 'n'},
                                 {"Claim the win", submitting(action::Claim{}), 'c'},
                                 {"Keep for later", [this] { context_.close(); }, 'l'}},
                     .is_moot = [this] { return !referee().may_claim(); }});
    }

private:
    const controller::Referee& referee() const { return presenter_.referee(); }
    std::string name(Side side) const { return controller::Wording(presenter_.match()).subject(side); }

    /// "Do you", or "Does X" if two people share the keyboard.
    std::string address(Side side) const {
        return presenter_.match().is_person(opponent(side)) ? fmt::format("Does {}", name(side)) : "Do you";
    }

    std::function<void()> submitting(const controller::Action& answer) {
        return [this, answer] { presenter_.submit(answer); };
    }

    Context& context_;
    MatchPresenter& presenter_;
    Popup& popup_;
};

/// The keys that resume a waiting game: all but ?, q, [, w and Esc, which keep their usual meanings.
KeySet nearly_any_key() {
    std::string characters;
    for (char character = ' '; character <= '~'; ++character) {
        if (std::string_view("?q[w").find(character) == std::string_view::npos) characters += character;
    }
    return (KeySet(Key::Enter) | KeySet::characters(characters) | arrow_keys() | Key::Backspace | Key::OnSpot)
        .named({"any key"});
}

/// Says what can follow a finished game, and gives the reason for a forfeit.
void show_ending(BoardContent& content, const controller::Referee& referee) {
    const controller::Match& match = referee.match();
    const auto tougher = controller::tougher_level(match);
    content.tip = {fmt::format("Press n for a rematch, {}v to review.",
                               tougher ? fmt::format("t to try level {}, ", tougher->number) : "")};
    for (const Side side : both_sides) {
        if (referee.wants_rematch(side) && !referee.wants_rematch(opponent(side)))
            content.tip = {
                match.is_person(side) ? "You have offered a rematch." : "A rematch is offered: n accepts.",
                Role::Remark};
    }
    if (match.forfeit().empty()) return;
    // The reason may be too long for the status, but a note can move to the side panel.
    const controller::Wording wording(match);
    content.note = {wording.reason(*match.outcome()), Role::Bad};
    content.status = {wording.verdict(*match.outcome()), Role::Strong};
}

/// Says so if the connection to a remote player is down.
void show_link(BoardContent& content, const controller::Referee& referee) {
    const auto& link = referee.link();
    if (!link || link->is_connected()) return;
    if (referee.match().outcome()) {
        content.tip = {as_sentence(link->trouble)};
        return;
    }
    content.alert = " NO LINK ";
    content.status = {
        link->is_closed() ? "The link is closed. The game is kept." : "The game waits for the link.",
        Role::Strong};
    content.note = {as_sentence(link->trouble), Role::Bad};
    content.tip = {};
    if (!link->allows_claim()) return;
    content.tip = {referee.may_claim() ? "Esc lets you claim the win, or leave and keep the game."
                                       : "After a minute, you may claim the win.",
                   Role::Faint};
}

class GameScene final : public Scene {
public:
    GameScene(Context& context, controller::Referee referee, controller::SeatFactories factories)
        : context_(context),
          factories_(std::move(factories)),
          board_(context, referee.match().position(),
                 referee.clock() ? BoardWidget::Panel::Timed : BoardWidget::Panel::Usual),
          presenter_(context, playback_, std::move(referee), std::bind_front(&GameScene::on_report, this),
                     MatchPresenter::Replies::AfterPause) {}
    ~GameScene() override;

    KeyTable keys() override;
    void before_key(const Input& input) override;
    void paint(Canvas& canvas) const override;
    void tick() override;
    void tick_hidden() override;
    std::optional<Time> next_tick() const override;
    std::optional<Time> next_tick_hidden() const override { return next_tick(); }
    std::optional<LeaveWarning> flush() override;

private:
    controller::Referee& referee() { return presenter_.referee(); }
    const controller::Referee& referee() const { return presenter_.referee(); }
    const controller::Match& match() const { return presenter_.match(); }
    controller::Wording wording() const { return controller::Wording(match()); }
    bool on_the_clock() const { return referee().clock() && !match().outcome(); }
    bool shows_ending() const { return match().outcome() && !playback_.takes_keys(); }
    bool watching() const { return !match().has_person(); }

    /// Whether the viewer may pause and step a game between two computers.
    bool controls_computers() const { return watching() && referee().is_casual(); }

    /// True when a timed game has just been continued, and after the computer's search has failed.
    bool waits_for_key() const { return referee().paused() && !watching() && !match().outcome(); }

    void advance();
    void on_report(const controller::Report& report);
    void on_end(const Outcome& outcome);

    void add_playing_keys(KeyTable& keys);
    void add_spectator_keys(KeyTable& keys);
    void add_rematch_keys(KeyTable& keys);
    void add_assistance_keys(KeyTable& keys);
    BoardOverlays::Choices menu_choices();

    void set_paused(bool paused);
    void save();
    void review() { open_study({.review = true}); }
    void study() { open_study({.at_ply = playback_.moves_shown().value_or(match().history().length())}); }
    void open_study(StudyOptions options);
    void ask_for_hint();
    void offer_rematch() { presenter_.submit(action::OfferRematch{}); }
    void begin_rematch();
    void try_tougher();

    BoardContent content() const;
    void show_waiting(BoardContent& content, Side awaited) const;
    void paint_panel(Canvas& canvas, Rect area) const;

    Context& context_;
    controller::SeatFactories factories_;  ///< For a rematch.

    BoardWidget board_;
    Playback playback_{context_};
    MatchPresenter presenter_;
    MoveInput input_{context_, board_, presenter_, playback_, MoveInput::Premoves::Kept};
    MoveList moves_;
    Confetti confetti_{context_, playback_};
    BoardOverlays overlays_{*this, context_, presenter_, playback_};
    GameQuestions questions_{context_, presenter_, overlays_.popup()};

    bool rematch_is_due_ = false;
    std::optional<Task<controller::Hint>> hint_;
};

// Leaving the game.

/// Saves the time left on the clocks, however the game is left.
GameScene::~GameScene() {
    if (const auto saved = referee().adjourn(context_.now); !saved)
        context_.notices.post(saved.error().what());
    if (!referee().flush()) context_.unsaved_games.push_back(match().record());
    if (!watching() && referee().saver().has_autosaved()) context_.can_continue = !match().outcome();
}

std::optional<LeaveWarning> GameScene::flush() {
    if (const auto saved = referee().flush(); !saved) {
        return LeaveWarning{
            fmt::format("{}. Stay, and s saves the game elsewhere. If you leave, it is printed at the end.",
                        capitalised(saved.error().cause()))};
    }
    const bool can_deliver = match().outcome() && referee().link() && !referee().link()->is_closed();
    if (!can_deliver || referee().reports_delivered()) return std::nullopt;
    return LeaveWarning{.explanation =
                            "Your friend may not have the result yet. It is sent as soon as the link is up, "
                            "or later by host --continue or the same join.",
                        .remedy = {},
                        .heading = "Not delivered"};
}

// Time, and the referee's reports.

void GameScene::tick() {
    advance();
    if (!context_.question.is_open() && std::exchange(rematch_is_due_, false)) begin_rematch();
}

void GameScene::tick_hidden() {
    const bool was_on_the_clock = on_the_clock();
    advance();
    if (was_on_the_clock && !on_the_clock())
        context_.notices.post(board_.sides().translate(wording().result(*match().outcome())));
    if (referee().clock()) context_.hidden_clocks = clocks_line(*referee().clock(), board_.sides());
}

void GameScene::advance() {
    playback_.tick();
    presenter_.poll();
    input_.tick();
    confetti_.tick();
    overlays_.popup().close_if_moot();

    if (!hint_ || !hint_->ready() || playback_.active()) return;
    const controller::Hint hint = std::exchange(hint_, std::nullopt)->result();
    context_.warn_once(hint.solution_status);
    referee().note_assistance(records::Assistance::Hint);
    presenter_.set_note({hint.brief, Note::Kind::Hint});
    input_.suggest(hint.move);
}

std::optional<Time> GameScene::next_tick() const {
    const auto next = controller::sooner(controller::sooner(presenter_.next_tick(), confetti_.next_tick()),
                                         input_.next_tick());
    return referee().clock() ? controller::sooner(next, referee().clock()->text_changes()) : next;
}

void GameScene::on_report(const controller::Report& report) {
    using namespace controller::report;
    input_.on_report(report);
    if (std::exchange(hint_, std::nullopt) && presenter_.note().kind == Note::Kind::Hint)
        presenter_.set_note({});
    if (changes_position(report)) {
        moves_.scroll_to_end();
        confetti_.stop();
    }
    const auto remark = [&](std::string text) { presenter_.set_note({std::move(text), Note::Kind::Remark}); };
    const Overloaded react{
        [&](DrawOffered offer) {
            presenter_.set_note({});
            if (match().is_person(opponent(offer.by))) questions_.ask_about_draw(offer.by);
        },
        [&](DrawDeclined answer) { remark(wording().draw_declined_by(answer.by)); },
        [&](UndoRequested request) {
            if (match().is_person(opponent(request.by))) questions_.ask_about_undo(request.by);
        },
        [&](UndoAnswered answer) { remark(wording().undo_answered_by(answer.by, answer.accepted)); },
        [&](ClaimAllowed) { questions_.ask_about_claim(); },
        [&](const LinkChanged& change) {
            if (change.link.is_connected() && !change.was_connected && !match().outcome())
                presenter_.set_note({"The link is up again.", Note::Kind::Advice});
        },
        [&](RematchOffered) { presenter_.set_note({}); },
        [&](RematchBegins) { rematch_is_due_ = true; },
        [&](const Ended& ended) { on_end(ended.outcome); },
        [](const auto&) {}};
    std::visit(react, report);
}

void GameScene::on_end(const Outcome& outcome) {
    Popup& popup = overlays_.popup();
    // Replace an open question instead of closing it. An n that was meant for it would start a rematch.
    if (popup.is_open()) popup.open({"Game over", wording().result(outcome), {{"Close"}}});
    // Without a side panel, only a popup has room for the reason.
    if (!match().forfeit().empty() && !board_.has_panel())
        popup.open({"Forfeit", wording().reason(outcome), {{"Close"}}});
    if (match().record().declared) {
        presenter_.clear();
        moves_.scroll_to_end();
    }
    if (outcome.winner && (watching() || match().is_person(*outcome.winner)))
        confetti_.start(*outcome.winner);
}

// Keys and the menu.

void GameScene::before_key(const Input& input) {
    input_.before_key(input);
}

KeyTable GameScene::keys() {
    if (overlays_.popup().is_open()) return overlays_.popup_keys();
    KeyTable table;
    input_.add_guard_keys(table);
    if (controls_computers()) add_spectator_keys(table);
    playback_.add_keys(table, board_.narrator(), [this] {
        // For a spectator, pausing the timeline pauses the game too.
        if (controls_computers() && !match().outcome() && playback_.active() &&
            context_.settings.speed() != Speed::Step)
            set_paused(playback_.stop().has_value());
    });

    KeyTable changing;
    if (!watching()) add_playing_keys(changing);
    add_rematch_keys(changing);
    add_assistance_keys(changing);
    table.append(changing, !playback_.looking());

    const bool studies_later = referee().clock() || !referee().is_casual();
    playback_.add_rewind_keys(table, board_.narrator());
    table.add('s', [this] { save(); }).bar(playback_.takes_keys() ? "" : "save").help("save to a file");
    table.add('v', [this] { review(); })
        .bar(shows_ending() ? "review" : "")
        .help(studies_later ? "review, after the game" : "review the game");
    table.add(Key::Tab, [this] { study(); })
        .help(studies_later ? "study, after the game" : "study this position");
    if (watching() && !playback_.takes_keys()) playback_.add_speed_keys(table, true, true);
    if (board_.has_panel()) moves_.add_keys(table, match().history());
    overlays_.add_keys(table, [this] { return menu_choices(); });
    return table;
}

void GameScene::add_playing_keys(KeyTable& keys) {
    const auto resume = [this](const Input& input) {
        presenter_.submit(action::Resume{});
        input_.begin_name(input.letter());  // So that typing d2 both resumes the game and plays d2.
    };
    const auto paste = [this](const Input& input) {
        if (const auto rest = input_.play_paste(read_paste(input, &match()), MoveInput::PasteLimit::None))
            offer_paste(context_, *rest);
    };
    if (waits_for_key()) keys.add(nearly_any_key(), resume).bar("go on");
    input_.add_keys(keys);
    input_.add_preview_key(keys);
    keys.add(Key::Paste, paste);
}

/// These come before the timeline's keys, since Right at the end of the timeline asks for another move.
void GameScene::add_spectator_keys(KeyTable& keys) {
    const bool playing = !match().outcome();
    const bool paused = referee().paused();
    const bool live = !playback_.takes_keys();
    const auto step = [this] {
        playback_.finish();
        presenter_.submit(action::StepOnce{});
    };
    const auto look_back = [this] {
        if (!match().outcome()) set_paused(true);
        playback_.step(Direction::Left);
    };
    keys.add(' ', [this, paused] { set_paused(!paused); })
        .when(playing && live)
        .bar(paused ? "play" : "pause")
        .help("pause or play the game");
    keys.add(Key::Right, step)
        .when(playing && (live || playback_.at_end()))
        .bar("step")
        .help("the next move");
    keys.add(Key::Left, look_back).when(live).bar("back").help("look back");
}

void GameScene::add_rematch_keys(KeyTable& keys) {
    keys.begin_section("After the game");
    keys.add('n', [this] { offer_rematch(); })
        .when(match().outcome().has_value())
        .bar(shows_ending() ? "rematch" : "")
        .help("rematch, sides swapped");
    if (!watching() && referee().is_casual() && has_computer(match().record().players)) {
        keys.add('t', [this] { try_tougher(); })
            .when(controller::tougher_level(match()).has_value())
            .bar(shows_ending() ? "tougher" : "")
            .help("if you won, the next level");
    }
    keys.begin_section(KeyTable::main_section);
}

/// Undo, redo, hint and "move now". A spectator gets no hint, and the bar doesn't show the others.
void GameScene::add_assistance_keys(KeyTable& keys) {
    const bool plays = !watching();
    const bool in_bar = plays && !playback_.takes_keys();  // They would tell whether a cascade ends the game.
    const auto undo = [this] { presenter_.submit(action::Undo{}); };
    if (!referee().is_casual()) {
        if (!plays) return;
        keys.add('u', undo).bar(in_bar && !match().outcome() ? "ask to undo" : "").help("ask to undo");
        keys.add('i', [this] { ask_for_hint(); });  // It says why this game has no hints.
        return;
    }
    if (has_computer(match().record().players)) {
        const auto move_now = [this] {
            playback_.finish();
            presenter_.submit(action::MoveNow{});
        };
        keys.add('m', move_now)
            .when(match().computer_to_move())
            .bar(in_bar ? "move now" : "")
            .help("make the computer move now");
    }
    keys.add('u', undo).bar(in_bar && !referee().flag_fell() ? "undo" : "").help("undo, redo");
    keys.add('r', [this] { presenter_.submit(action::Redo{}); })
        .bar(in_bar && match().next_undone() ? "redo" : "")
        .help("undo, redo");
    if (plays)
        keys.add('i', [this] { ask_for_hint(); })
            .when(input_.accepts_moves())
            .bar(in_bar ? "hint" : "")
            .help("hint");
}

BoardOverlays::Choices GameScene::menu_choices() {
    BoardOverlays::Choices choices;
    if (match().outcome()) {
        choices = {{"Rematch", [this] { offer_rematch(); }, 'n'}, {"Review", [this] { review(); }, 'v'}};
    } else if (!watching()) {
        choices = {{"Resign", [this] { questions_.ask_to_resign(); }, 'g'},
                   {"Offer a draw", [this] { presenter_.submit(action::OfferDraw{}); }, 'd'}};
    }
    if (referee().may_claim())
        choices.push_back({"Claim the win", [this] { presenter_.submit(action::Claim{}); }, 'c'});
    choices.push_back({"Save", [this] { save(); }, 's'});
    if (referee().check_study()) choices.push_back({"Study", [this] { study(); }});
    return choices;
}

// Commands.

void GameScene::set_paused(bool paused) {
    paused ? presenter_.submit(action::Pause{}) : presenter_.submit(action::Resume{});
}

void GameScene::save() {
    overlays_.open_scene(make_save_dialog(context_, {.noun = "game",
                                                     .suggestion = fmt::format("{}.pgn", board_.game().id),
                                                     .saver = referee().saver(),
                                                     .record = [this] { return match().record(); },
                                                     .save =
                                                         [this](const std::filesystem::path& file) {
                                                             return referee().save_as(file, context_.now);
                                                         }}));
}

void GameScene::open_study(StudyOptions options) {
    if (const auto allowed = referee().check_study(); !allowed) {
        const std::string reason = as_sentence(allowed.error().cause());
        return playback_.active() ? context_.notices.post(reason) : presenter_.set_note({reason});
    }
    if (controls_computers()) set_paused(true);
    referee().note_assistance(records::Assistance::Study);
    options.own_side = controller::Wording(match()).you();
    overlays_.open_scene(make_study(context_, match().record(), options));
}

void GameScene::ask_for_hint() {
    if (const auto allowed = referee().check_hint(); !allowed)
        return presenter_.set_note({as_sentence(allowed.error().cause())});
    if (hint_) return;
    input_.cancel_premove();
    playback_.finish();
    hint_.emplace(controller::find_hint(match(), context_.knowledge, context_.waker));
    presenter_.set_note({"Looking for a good move..", Note::Kind::Hint});
}

void GameScene::begin_rematch() {
    const controller::SeatFactories factories = controller::swapped(factories_);
    records::Record record = match().rematch();
    context_.replace(controller::should_autosave(factories, record.players) || !referee().is_casual()
                         ? make_new_game(context_, std::move(record), factories)
                         : make_game(context_, controller::Match(std::move(record)), {}, factories));
}

void GameScene::try_tougher() {
    const Level level = controller::tougher_level(match()).value();
    context_.replace(make_new_game(context_, controller::rematch_at(level, match())));
    context_.settings.set(setting::level(), fmt::format("{}", level.number));
}

// Painting.

void GameScene::paint(Canvas& canvas) const {
    const auto panel = board_.paint(canvas, content());
    if (panel && !overlays_.popup().is_open()) paint_panel(canvas, *panel);
    confetti_.paint(canvas, board_.board_area());
    overlays_.popup().paint(canvas, board_.side_area());
}

BoardContent GameScene::content() const {
    BoardContent content = presenter_.content();
    const History& history = match().history();
    if (history.length() > 0 && is_cascade(history.events_of_move(history.length() - 1)))
        content.tip = {"w shows the cascade again, and [ rewinds it.", Role::Faint};
    input_.show(content, overlays_.board_has_focus());
    if (overlays_.popup().is_open()) content.hint = {};  // The popup takes its place.
    if (!referee().saver().is_up_to_date()) content.alert = " NOT SAVED ";
    if (referee().clock()) show_clock(content.board, *referee().clock());
    if (const auto awaited = referee().awaited()) {
        show_waiting(content, *awaited);
    } else {
        show_ending(content, referee());
    }
    show_link(content, referee());
    show_playback(content, playback_, board_.narrator());
    input_.show_over_animation(content);
    return content;
}

/// Says what the game is waiting for, if that is not a person's move.
void GameScene::show_waiting(BoardContent& content, Side awaited) const {
    if (waits_for_key()) {
        content.status = {wording().turn(awaited)};
        content.note = {referee().clock() ? "Press any key to start the clocks." : "Press any key to go on.",
                        Role::Remark};
    } else if (referee().draw_offer()) {
        content.status = {wording().draw_offered_to(awaited)};
    } else if (referee().undo_request()) {
        content.status = {match().is_person(awaited) ? "Your friend asks to undo."
                                                     : "You have asked to undo. Waiting for the answer."};
    } else if (match().computer_to_move()) {
        content.status = {
            fmt::format("{} to move. {}", letter(awaited),
                        referee().paused() ? "Paused." : wording().label(awaited) + " is thinking.")};
    }
}

void GameScene::paint_panel(Canvas& canvas, Rect area) const {
    if (const auto outcome = match().outcome(); outcome && !playback_.active()) {
        const Role role = outcome->winner ? ink_of(*outcome->winner) : Role::Strong;
        const std::string banner =
            outcome->winner && canvas.sides().are_colours()
                ? lowercase(fmt::format("{}-wins", canvas.sides().name(*outcome->winner)))
                : status_of(*outcome);
        area = area.without_top(paint_banner(canvas, area, banner, role) + 1);
    }
    if (area.height >= 2) moves_.paint(canvas, area, match().history(), playback_.moves_shown());
}

ScenePtr make_autosaved(Context& context, records::Record record, controller::Saver saver,
                        const controller::SeatFactories& factories = {}) {
    controller::Match match(std::move(record));
    saver.add_target(controller::autosave_for(match, context.archive));
    return make_game(context, std::move(match), std::move(saver), factories);
}

}  // namespace

ScenePtr make_game(Context& context, controller::Referee referee) {
    return std::make_unique<GameScene>(context, std::move(referee), controller::SeatFactories());
}

ScenePtr make_game(Context& context, controller::Match match, controller::Saver saver,
                   const controller::SeatFactories& factories) {
    if (context.saves_in_background) saver.save_in_background(context.waker);
    controller::Seats seats = controller::seats_for(match.record().players, context.waker, factories);
    controller::Referee referee(std::move(match), std::move(seats), std::move(saver));
    return std::make_unique<GameScene>(context, std::move(referee), factories);
}

ScenePtr make_new_game(Context& context, records::Record record, const controller::SeatFactories& factories) {
    return make_autosaved(context, std::move(record), {}, factories);
}

ScenePtr make_opened(Context& context, const records::Record& record, const StudyOptions& options) {
    return record.outcome() ? make_study(context, record, options)
                            : make_autosaved(context, record, controller::Saver(options.source));
}

ScenePtr make_resumed_game(Context& context, const records::ArchivedGame& game) {
    if (auto config = net::config_for(game, context.archive)) {
        return config->needs_code() ? make_join_dialog(context, config->invitation.address)
                                    : make_lobby(context, std::move(*config));
    }
    controller::Saver saver;
    saver.add_target(context.archive.resume(game));
    return make_game(context, controller::Match(game.record), std::move(saver));
}

}  // namespace millstack::tui
