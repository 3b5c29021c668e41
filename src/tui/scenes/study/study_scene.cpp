// The board for replaying, reviewing and studying a game.
#include <algorithm>
#include <deque>

#include <fmt/format.h>

#include "millstack/controller/study/verdicts.hpp"
#include "millstack/records/reader.hpp"
#include "millstack/records/writer.hpp"
#include "millstack/rules/notation.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "tui/board/move_input.hpp"
#include "tui/board/move_list.hpp"
#include "tui/board/playback_view.hpp"
#include "tui/scenes/board_overlays.hpp"
#include "tui/scenes/scenes.hpp"
#include "tui/scenes/study/engine_panel.hpp"
#include "tui/scenes/study/review_panel.hpp"
#include "tui/scenes/study/study_storage.hpp"
#include "tui/scenes/text_dialog.hpp"
#include "tui/widgets/chrome.hpp"

namespace millstack::tui {
namespace {

using Node = controller::Study::Node;

/// The moves that are waiting to be played automatically, with a pause of 600 ms before each but the first.
class Autoplay {
public:
    void start(std::deque<Node> line, Time now) {
        line_ = std::move(line);
        due_ = now;
    }

    void stop() { line_.clear(); }
    bool is_running() const { return !line_.empty(); }

    /// Returns the next move if it is due. Call it only when no move is animated, since it starts the pause.
    std::optional<Node> take_due_move(Time now) {
        if (!is_running()) return std::nullopt;
        if (!due_) due_ = now + std::chrono::milliseconds(600);
        if (now < *due_) return std::nullopt;
        const Node next = line_.front();
        line_.pop_front();
        due_.reset();
        return next;
    }

    Time next_tick(Time now) const { return due_.value_or(now); }

private:
    std::deque<Node> line_;
    std::optional<Time> due_;
};

/// Paints a comment at the bottom of `area`. Returns the area above it.
Rect paint_comment(Canvas& canvas, Rect area, std::string_view comment, int most_rows) {
    constexpr std::size_t longest_shown_comment = 1000;  // No panel has room for more.
    if (comment.empty() || most_rows < 1) return area;
    std::vector<std::string> lines = wrap(printable(comment, longest_shown_comment), area.width);
    if (std::ssize(lines) > most_rows) {
        lines[most_rows - 1] += fmt::format(" {}", lines[most_rows]);  // Too long now, so it ends in dots.
        lines.resize(most_rows);
    }
    int row = area.height - static_cast<int>(lines.size());
    const Rect above = area.top_rows(row - 1);
    for (const std::string& line : lines) canvas.write_left(area.row(row++), line, Role::Text);
    paint_heading(canvas, area.row(above.height), "Comment");
    return above;
}

/// The referee has a person on both sides, and holds the game up to the study's current node. A move on the
/// board is added to the study, and a jump to another node replaces the referee.
///
/// The scene has two modes. While browsing, the arrows step through the moves. While pointing, they move
/// the cursor.
class StudyScene final : public Scene {
public:
    StudyScene(Context& context, const records::Record& record, const StudyOptions& options);

    KeyTable keys() override;
    void before_key(const Input& input) override;
    void paint(Canvas& canvas) const override;
    void tick() override;
    void tick_hidden() override;
    std::optional<Time> next_tick() const override;
    std::optional<LeaveWarning> flush() override;

private:
    const controller::Match& match() const { return presenter_.match(); }
    const records::MoveTree& tree() const { return study_.tree(); }
    const History& main_line() const { return study_.game().history; }
    std::string comment() const { return tree().notes(study_.node()).text(); }
    bool has_begun_move() const;
    bool pointing() const { return cursor_is_shown_ || has_begun_move(); }

    void on_report();
    void jump(Node node);
    void step_to(Node next);
    void step_forward();
    void step_back();
    void rewind();
    void follow_timeline();
    void move_through_list(int rows);
    void go_to_error(int step);
    void toggle_autoplay();
    void watch_line();

    KeyTable study_keys();
    void add_browsing_keys(KeyTable& keys);
    void add_cursor_keys(KeyTable& keys);
    void add_review_keys(KeyTable& keys);
    BoardOverlays::Choices menu_choices();

    void paste(const Input& input);
    void toggle_review();
    void ask_to_delete();
    void edit_comment();
    void play_from_here();
    void try_again();
    void export_picture();
    void save() { overlays_.open_scene(storage_.save_dialog()); }

    std::string last_move_text() const;
    std::string progress_text() const;
    Message browsing_status() const;
    void show_browsing(BoardContent& content) const;
    BoardContent content() const;
    void paint_panel(Canvas& canvas, Rect area) const;

    Context& context_;
    controller::Study study_;
    StudyStorage storage_;

    BoardWidget board_;
    Playback playback_{context_};
    MatchPresenter presenter_;
    MoveInput input_{context_, board_, presenter_, playback_};
    mutable VariationList moves_;  ///< Painting updates its cached layout.
    EnginePanel engine_{context_, presenter_};
    ReviewPanel review_;
    BoardOverlays overlays_{*this, context_, presenter_, playback_};

    Autoplay autoplay_;
    bool cursor_is_shown_ = false;
};

StudyScene::StudyScene(Context& context, const records::Record& record, const StudyOptions& options)
    : context_(context),
      study_(record),
      storage_(context, study_, options),
      board_(context, record.history.start(), BoardWidget::Panel::Tall),
      presenter_(context, playback_, controller::free_board({record.history.prefix(0)}),
                 [this](const controller::Report&) { on_report(); }),
      review_(context, study_, options.own_side) {
    jump(study_.main_move(options.at_ply));
    cursor_is_shown_ = !tree().next(study_.node()) && !record.outcome();
    if (options.review) toggle_review();
}

std::optional<LeaveWarning> StudyScene::flush() {
    if (!study_.is_changed()) return std::nullopt;
    return LeaveWarning{"The moves and comments that you changed in this study would be lost.",
                        {"Save", [this] { save(); }, 's'},
                        [this] { study_.mark_saved(); }};
}

// Time.

void StudyScene::tick() {
    playback_.tick();
    follow_timeline();
    input_.tick();
    presenter_.poll();
    if (const auto next = playback_.active() ? std::nullopt : autoplay_.take_due_move(context_.now)) {
        // Any move on the board stops autoplay, so it is set aside during its own move.
        Autoplay running = std::exchange(autoplay_, {});
        step_to(*next);
        autoplay_ = std::move(running);
    }
    storage_.update_backup();
    // If the engine learns something between these two, it also wakes the scene for another tick.
    review_.tick();
    engine_.tick(study_.node());
}

/// A game above this scene needs the processor, so the engine stops.
void StudyScene::tick_hidden() {
    autoplay_.stop();
    engine_.suspend();
}

std::optional<Time> StudyScene::next_tick() const {
    if (autoplay_.is_running() && !playback_.active()) return autoplay_.next_tick(context_.now);
    return controller::sooner(presenter_.next_tick(), input_.next_tick());
}

// Moving through the study.

/// Adds the board's new moves to the study.
void StudyScene::on_report() {
    autoplay_.stop();
    try {
        for (const Move& move : match().history().moves().subspan(tree().ply(study_.node())))
            study_.play(move);
    } catch (const Error& error) {
        jump(study_.node());
        presenter_.set_note({as_sentence(error.what()), Note::Kind::Refusal});
    }
}

/// Goes to a node without an animation.
void StudyScene::jump(Node node) {
    study_.go_to(node);
    presenter_.reset(controller::free_board(study_.game_so_far()));
    autoplay_.stop();
}

/// Plays the move that leads to `next`, a child of the current node.
void StudyScene::step_to(Node next) {
    if (match().outcome())
        return;  // A variation that was written without draw rules may continue after a draw.
    if (next == tree().last() && study_.game().capture_due) return jump(next);
    study_.go_to(next);
    presenter_.submit(controller::action::Play{tree().move(next)});
}

void StudyScene::step_forward() {
    autoplay_.stop();
    playback_.finish();
    if (const auto next = tree().next(study_.node())) step_to(*next);
}

/// Whether the player has begun a move. A capture that the record itself leaves due doesn't count.
bool StudyScene::has_begun_move() const {
    const auto due = study_.game().capture_due;
    const bool is_from_record = due && study_.node() == tree().last() && match().turn().capture_due() == due;
    return match().turn().begun() && !is_from_record;
}

void StudyScene::step_back() {
    jump(has_begun_move() ? study_.node() : tree().parent(study_.node()));
}

/// Goes back into the last move if that is a cascade, and otherwise to the move before.
void StudyScene::rewind() {
    const History& line = match().history();
    const bool enters = line.length() > 0 && context_.settings.speed() != Speed::Off &&
                        is_cascade(line.events_of_move(line.length() - 1));
    if (!enters) return step_back();
    autoplay_.stop();
    playback_.step(Direction::Left);
}

/// The study has its own place in the game. Whenever the timeline comes to rest between two moves, the study
/// goes there and takes over.
void StudyScene::follow_timeline() {
    const auto stop = playback_.stop();
    if (!stop || !stop->is_at_rest() || (playback_.at_end() && playback_.is_moving())) return;
    Node node = study_.node();
    while (tree().ply(node) > stop->ply) node = tree().parent(node);
    jump(node);
}

void StudyScene::move_through_list(int rows) {
    const std::vector<records::MoveTree::Entry> steps = tree().in_reading_order();
    const auto here = std::ranges::find(steps, study_.node(), &records::MoveTree::Entry::node);
    const std::ptrdiff_t index =
        std::min((here == steps.end() ? -1 : here - steps.begin()) + rows, std::ssize(steps) - 1);
    jump(index < 0 ? Node::Root : steps[index].node);
}

void StudyScene::go_to_error(int step) {
    const auto error = review_.find_error(step);
    if (!error) {
        return review_.report_none_found(step > 0 ? "There are no more mistakes."
                                                  : "There is no earlier mistake.");
    }
    cursor_is_shown_ = false;
    review_.close_summary();
    jump(*error);
}

void StudyScene::toggle_autoplay() {
    if (autoplay_.is_running()) return autoplay_.stop();
    const auto is_end = [this](Node node) { return node == tree().last() || !tree().next(node); };
    if (is_end(study_.node())) jump(Node::Root);
    std::deque<Node> line;
    for (Node node = study_.node(); !is_end(node);) line.push_back(node = *tree().next(node));
    autoplay_.start(std::move(line), context_.now);
}

/// Plays the refutation of the current error, or else the engine's best line.
void StudyScene::watch_line() {
    constexpr std::size_t most_moves = 12;  // Later moves of a line say little about its first move.
    std::span<const Move> moves;
    if (const engine::Judgement* error = review_.current_error())
        moves = std::span(error->played_line).subspan(1);
    if (moves.empty() && !engine_.moves().empty()) moves = engine_.moves().front().line;
    if (moves.empty()) {
        return presenter_.set_note({match().outcome()            ? "The game is over here."
                                    : context_.settings.engine() ? "The engine has found no line."
                                                                 : "The engine is off. Esc and e start it."});
    }
    const Node end = study_.add_temporary_line(moves.first(std::min(moves.size(), most_moves)));
    jump(study_.node());
    std::deque<Node> line;
    for (Node node = end; node != study_.node(); node = tree().parent(node)) line.push_front(node);
    autoplay_.start(std::move(line), context_.now);
    cursor_is_shown_ = false;
}

// Keys and the menu.

void StudyScene::before_key(const Input& input) {
    input_.before_key(input);
    review_.before_key();
}

KeyTable StudyScene::keys() {
    if (overlays_.popup().is_open()) return overlays_.popup_keys();
    KeyTable table;
    input_.add_guard_keys(table);
    table.add('z', [] {}).when(input_.is_typing()).as_guard();  // It would switch the engine on.
    if (board_.narrator().has_cascades())
        playback_.add_keys(table, board_.narrator(), [this] { follow_timeline(); });
    table.append(study_keys(), !playback_.looking());
    table.add('s', [this] { save(); }).bar(study_.is_changed() ? "save" : "").help("save to a file");
    playback_.add_speed_keys(table, autoplay_.is_running(), false);
    overlays_.add_keys(
        table, [this] { return menu_choices(); },
        "the menu: engine on or off, promote a line, edit the position, copy, export");
    return table;
}

/// The keys that work on the current move. A paused cascade shows another position.
KeyTable StudyScene::study_keys() {
    KeyTable table;
    table.add(Key::Paste, [this](const Input& input) { paste(input); });
    add_browsing_keys(table);
    add_cursor_keys(table);
    table.add('/', [this] { jump(study_.branching_point()); })
        .when(study_.in_variation())
        .bar("main line")
        .help("back to the main line");
    add_review_keys(table);

    const std::string_view noun = board_.game().spot_noun;
    table.add('z', [this] { engine_.toggle_verdicts(); })
        .bar(engine_.shows_verdicts() ? "hide" : fmt::format("all {}s", noun))
        .help(fmt::format("a verdict on every {}", noun));
    table.add('n', [this] { play_from_here(); }).bar("play on").help("a new game from here");
    table.add(KeySet(Key::Delete) | Key::Backspace, [this] { ask_to_delete(); })
        .when(study_.node() != Node::Root)
        .help("delete from this move on");
    table.add(';', [this] { edit_comment(); }).help("write a comment");
    return table;
}

void StudyScene::add_browsing_keys(KeyTable& keys) {
    const bool browsing = !pointing();
    const bool at_error = review_.current_error() != nullptr;
    const auto play_line = [this](const Input& click) {
        // The lines may have changed since they were drawn.
        if (click.item < std::ssize(engine_.moves()))
            presenter_.submit(controller::action::Play{engine_.moves()[click.item].move});
    };
    const auto show_cursor = [this] {
        autoplay_.stop();
        playback_.finish();
        cursor_is_shown_ = true;
    };
    const auto is_free = [&](const Input& key) {
        return browsing && !input_.is_typing() && !input_.continues_typing(key);
    };

    keys.add(Key::Right, [this] { step_forward(); })
        .when(browsing)
        .bar("next")
        .help("next move, previous move");
    keys.add(Key::Left, [this] { rewind(); })
        .when(browsing)
        .bar(at_error ? "" : "back")
        .help("next move, previous move");
    keys.add((KeySet(Key::Down) | Key::Up).named({"↑↓"}),
             [this](const Input& input) { move_through_list(input.rows_moved(1)); })
        .when(browsing)
        .help("through the list, and into variations");
    keys.add(KeySet(Key::PageUp) | Key::PageDown | Key::WheelUp | Key::WheelDown,
             [this](const Input& input) { move_through_list(input.rows_moved(10)); });
    keys.add(Key::Home, [this] { jump(Node::Root); }).help("the start, the end");
    keys.add(Key::End, [this] { jump(tree().last()); }).help("the start, the end");
    keys.add(Key::Enter, [this] { try_again(); })
        .when(is_free({Key::Enter}) && review_.is_at_own_error())
        .bar("try again")
        .help("at a mistake in a review, try again");
    keys.add(KeySet(Key::Enter) | Key::Tab, show_cursor)
        .when(is_free({Key::Enter}))
        .bar(review_.is_on() ? "" : "try a move")
        .help("take the cursor out, to try a move");
    keys.add(' ', [this] { toggle_autoplay(); })
        .when(is_free(Input::typed(' ')))
        .bar(autoplay_.is_running() ? "pause" : "")
        .help("autoplay on or off");
    keys.add(KeySet(Key::OnItem).named({"click"}),
             [this](const Input& click) { jump(static_cast<Node>(click.item)); })
        .help(board_.has_panel() ? "a move, a line or the graph" : "");
    keys.add(Key::OnGraph, [this](const Input& click) { jump(study_.main_move(click.item)); });
    keys.add(Key::OnLine, play_line);
}

void StudyScene::add_cursor_keys(KeyTable& keys) {
    const auto hide_cursor = [this] {
        jump(study_.node());
        cursor_is_shown_ = false;
    };
    keys.begin_section("With the cursor");
    input_.add_keys(keys);
    KeyTable preview;
    input_.add_preview_key(preview);
    keys.append(preview, pointing());
    keys.add(Key::Tab, hide_cursor)
        .when(pointing())
        .bar(has_begun_move() ? "" : "list")
        .help("put the cursor away");
    keys.add(KeySet('u') | '[', [this] { step_back(); })
        .bar(pointing() ? "back" : "")
        .help("one move back, forward");
    keys.add(KeySet('r') | ']', [this] { step_forward(); }).help("one move back, forward");
    keys.begin_section(KeyTable::main_section);
}

void StudyScene::add_review_keys(KeyTable& keys) {
    const bool at_error = review_.current_error() != nullptr && !pointing();
    const bool reviewing = review_.is_on() && !pointing();
    keys.begin_section("Review");
    keys.add('v', [this] { toggle_review(); })
        .bar(review_.is_on() || pointing() ? "" : "review")
        .help("review on or off");
    keys.add('>', [this] { go_to_error(1); })
        .bar(reviewing ? "next mistake" : "")
        .help("next, previous mistake");
    keys.add('<', [this] { go_to_error(-1); }).help("next, previous mistake");
    keys.add('y', [this] { watch_line(); })
        .bar(at_error ? "why" : "")
        .help("watch what a mistake allowed, or else the engine's line");
    keys.begin_section(KeyTable::main_section);
}

BoardOverlays::Choices StudyScene::menu_choices() {
    autoplay_.stop();
    const auto copy = [this](const char* title, std::string text) {
        overlays_.open_scene(make_copy_page(context_, title, std::move(text)));
    };
    BoardOverlays::Choices choices;
    if (study_.in_variation()) choices.push_back({"Promote line", [this] { study_.promote(); }});
    if (study_.node() != Node::Root) choices.push_back({"Delete move", [this] { ask_to_delete(); }});
    if (review_.current_error() != nullptr) choices.push_back({"Why?", [this] { watch_line(); }, 'y'});
    if (review_.is_on()) choices.push_back({"Try again", [this] { try_again(); }});
    choices.insert(
        choices.end(),
        {{"Comment", [this] { edit_comment(); }, ';'},
         {context_.settings.engine() ? "Engine off" : "Engine on",
          [this] { context_.settings.cycle(setting::engine(), 1); }, 'e'},
         {review_.is_on() ? "Review off" : "Review", [this] { toggle_review(); }, 'v'},
         {"Play from here", [this] { play_from_here(); }, 'n'},
         {"Edit position", [this] { overlays_.open_scene(make_editor(context_, match().position())); }},
         {"Copy position", [this, copy] { copy("The position", match().position().text()); }, 'c'},
         {"Copy game", [this, copy] { copy("The game", records::record_text(study_.record())); }},
         {"Export picture", [this] { export_picture(); }},
         {"Save", [this] { save(); }, 's'}});
    return choices;
}

// Commands.

void StudyScene::paste(const Input& input) {
    records::Record before = match().record();
    if (const auto rest = input_.play_paste(read_paste(input, &match()), MoveInput::PasteLimit::None))
        offer_paste(context_, *rest, make_study);
    if (match().history().length() <= before.history.length()) return;
    // The board has played only the paste's main line. Add its variations and comments.
    const records::Reading pasted = records::play_on(std::move(before), input.text);
    context_.notices.post(pasted.note);
    study_.merge(pasted.record.annotations);
}

void StudyScene::toggle_review() {
    review_.toggle();
    board_.set_panel(review_.is_on() ? BoardWidget::Panel::Review : BoardWidget::Panel::Tall);
    if (review_.is_on()) cursor_is_shown_ = false;
}

void StudyScene::ask_to_delete() {
    autoplay_.stop();
    const int after = tree().count_from(study_.node()) - 1;
    const auto erase = [this] {
        study_.erase();
        jump(study_.node());
    };
    overlays_.popup().open(
        {"Delete",
         fmt::format("{}{} will go.", last_move_text(),
                     after > 0 ? fmt::format(" and the {} after it", counted(after, "move")) : ""),
         {{"Keep", {}, 'n'}, {"Delete", erase, 'y'}}});
}

void StudyScene::edit_comment() {
    const auto keep = [this](std::string_view text) {
        study_.set_comment(text);
        context_.close();
    };
    overlays_.open_scene(make_text_dialog(
        context_, {.title = study_.node() == Node::Root ? "The start" : last_move_text(),
                   .label = "Comment",
                   .verb = "keep",
                   .advice = {"It is shown beside the board, and saved with the study.", Role::Faint},
                   .text = comment(),
                   .kind = TextPrompt::Kind::Paragraph,
                   .accept = keep}));
}

void StudyScene::play_from_here() {
    if (match().outcome())
        return presenter_.set_note(
            {"The game is over here. Go back a move to play on.", Note::Kind::Refusal});
    playback_.finish();
    context_.open(make_setup_from(context_, match().record()));
}

void StudyScene::try_again() {
    std::vector<controller::Mistake> mistakes = review_.mistakes();
    if (mistakes.empty()) return review_.report_none_found("The review found no mistake of yours.");
    playback_.finish();
    const auto here =
        std::ranges::find(mistakes, tree().ply(study_.node()) - 1,
                          [](const controller::Mistake& mistake) { return mistake.before.length(); });
    const int first = review_.is_at_own_error() ? static_cast<int>(here - mistakes.begin()) : 0;
    context_.open(make_retry(context_, std::move(mistakes), first));
}

void StudyScene::export_picture() {
    records::Record record = match().record();
    record.declared = study_.declared_here();
    overlays_.open_scene(make_export_dialog(context_, record));
}

// Painting.

void StudyScene::paint(Canvas& canvas) const {
    const auto panel = board_.paint(canvas, content());
    if (panel && !overlays_.popup().is_open()) paint_panel(canvas, *panel);
    overlays_.popup().paint(canvas, board_.side_area());
}

std::string StudyScene::last_move_text() const {
    return numbered_move_label(match().history(), match().history().length() - 1);
}

std::string StudyScene::progress_text() const {
    if (std::string judging = review_.progress_text(); !judging.empty()) return judging;
    if (study_.in_variation()) return "variation";
    if (main_line().length() == 0)
        return fmt::format("{} {}", main_line().start().variant(), board_.game().variant.name);
    return fmt::format("move {} of {}", last_move_number(match().history()), last_move_number(main_line()));
}

Message StudyScene::browsing_status() const {
    std::vector<std::string> moves;
    for (const Node child : tree().children(study_.node()))
        moves.push_back(move_text(board_.game(), tree().move(child)));
    std::string next = study_.in_variation() ? "The line ends here." : "The record ends here.";
    if (!moves.empty()) next = fmt::format("Next is {}.", moves.front());
    if (moves.size() > 1)
        next += fmt::format(" Variations: {}.", fmt::join(moves.begin() + 1, moves.end(), ", "));

    const std::string turn = fmt::format("{} to move.", letter(match().to_move()));
    if (study_.node() == Node::Root) return {turn, Role::Strong, next};
    return {fmt::format("{}{}. {}", last_move_text(), tree().notes(study_.node()).mark, turn), Role::Strong,
            next};
}

/// Replaces the cursor and its preview with a description of the current move.
void StudyScene::show_browsing(BoardContent& content) const {
    content.board.cursor.reset();
    content.board.preview.reset();
    content.tip = {};
    if (!input_.is_typing()) content.note = presenter_.note().message();
    if (!match().turn().begun()) {
        content.status = browsing_status();
        if (presenter_.note().kind != Note::Kind::Refusal && !input_.is_typing()) review_.show(content);
    }
    if (engine_.shows_verdicts()) content.board.correction.reset();  // Both would label the same spots.
}

BoardContent StudyScene::content() const {
    const controller::Wording players(study_.game().players);
    BoardContent content = presenter_.content();
    content.title = fmt::format("{}, {}", review_.is_on() ? "Review" : "Study",
                                main_line().start().variant_facts().title);
    content.subtitle = progress_text();
    content.board.players = player_cards(players);
    input_.show(content, overlays_.board_has_focus());
    if (!pointing()) show_browsing(content);

    const auto outcome = study_.declared_here() ? study_.declared_here() : match().outcome();
    if (outcome && (match().outcome() || !pointing())) {
        content.board.mover.reset();
        if (!content.board.correction && !review_.shows_summary())
            content.status = {players.result(*outcome), Role::Strong};
    }
    review_.show_none_found(content);
    engine_.show(content);
    if (!board_.has_panel()) {
        if (content.note.text.empty())
            content.note = {.text = printable(comment(), context_.window.width - 10), .is_verbatim = true};
        if (content.note.text.empty()) content.note = engine_.summary();
    }
    show_playback(content, playback_, board_.narrator());
    // This timeline ends at the current move, so it can't tell where in the study that is.
    if (content.timeline)
        content.timeline = {.heading = "PAUSED", .remark = {"Enter skips to its end.", Role::Faint}};
    return content;
}

void StudyScene::paint_panel(Canvas& canvas, Rect area) const {
    constexpr int least_list_rows = 4;  // With its heading.
    // Sizes depend on the whole panel's height. `area` shrinks when a note appears, and the graph would jump.
    const int height = board_.side_area().height;
    const int gap = height >= 26 ? 1 : 0;
    if (review_.is_on()) area = review_.paint(canvas, area, height).without_top(gap);
    // In a low panel, a review leaves the engine only its bar, unless the player is trying other moves.
    const bool only_bar = review_.is_on() && gap == 0 && !study_.in_variation() && !pointing();
    const int engine_rows = only_bar ? 1 : EnginePanel::line_count + (review_.is_on() && gap == 0 ? 1 : 2);
    area = engine_.paint(canvas, area, std::min(engine_rows, area.height - least_list_rows - gap))
               .without_top(gap);
    area =
        paint_comment(canvas, area, comment(), std::min(area.height - least_list_rows - 1, area.height / 2));
    moves_.paint(canvas, area, study_, review_.judgements(), pointing() ? Role::Lit : Role::Focus);
}

}  // namespace

ScenePtr make_study(Context& context, const records::Record& record, const StudyOptions& options) {
    return std::make_unique<StudyScene>(context, record, options);
}

}  // namespace millstack::tui
