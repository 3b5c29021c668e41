#include "tui/scenes/match_scene.hpp"

#include "millstack/support/text.hpp"
#include "tui/board/confetti.hpp"
#include "tui/board/move_list.hpp"
#include "tui/scenes/scenes.hpp"

namespace millstack::tui {
namespace {

std::string_view verb_for(Step step) {
    switch (step) {
        case Step::Lift: return "select";
        case Step::Land: return "confirm";
        case Step::Take: return "take";
        default: return "place";
    }
}

}  // namespace

MatchScene::MatchScene(Context& context, controller::Match match)
    : BoardScene(context, match.position()), match_(std::move(match)), cursor_(game_, board_) {}

bool MatchScene::handle(const Input& input) {
    const bool escaped_before = std::exchange(escape_pressed_, false);
    const bool cascading = playback_.in_cascade();
    if (playback_.handle(input)) {
        if (!cascading && input.key == Key::Character && !input.confirms()) {
            context_.notice = concat("Speed: ", context_.settings.get(setting::speed()));
        }
        return true;
    }
    if (command(input)) {
        cursor_.forget_typed();
        return true;
    }
    if (point(input) || shared_command(input)) return true;
    if (input.key != Key::Escape || escaped_before || match_.outcome()) return false;

    // One Esc too many after cancelling a move shouldn't leave the game.
    if (match_.put_down()) {
        note_ = {};
    } else if (match_.turn().step() == Step::Take) {
        note_ = {"Take a piece, or press u to undo the move."};
    } else {
        note_ = {"Press Esc again to leave."};
        escape_pressed_ = true;
    }
    return true;
}

bool MatchScene::shared_command(const Input& input) {
    if (input.key == Key::PageUp || input.key == Key::PageDown || input.key == Key::WheelUp ||
        input.key == Key::WheelDown) {
        const int furthest = std::max(match_.history().length() - listed_rows_, 0);
        scrolled_back_ = std::clamp(scrolled_back_ - input.rows_moved(listed_rows_ - 1), 0, furthest);
        return true;
    }
    switch (input.letter()) {
        case '?': open_help(match_.history(), help_page()); return true;
        case 'w': replay_last(); return true;
        case 'o':
            playback_.pause();
            context_.open(make_settings(context_, match_.position()));
            return true;
        case 'p':
            context_.settings.cycle(setting::preview(), 1);
            note_ = {concat("The preview is ", context_.settings.get(setting::preview()), '.')};
            return true;
        default: return false;
    }
}

bool MatchScene::point(const Input& input) {
    const Cursor::Result result = cursor_.handle(input);
    if (result == Cursor::Result::Unused) return false;

    // A key cuts a short animation off and then does its work. Only Enter on the other side's move does no
    // more than skip it: the cursor was hidden, and the player can't have aimed at a board not yet seen.
    const Animation* animation = playback_.animation();
    const bool only_skips = animation != nullptr && result == Cursor::Result::Confirmed && !shows_own_move_;
    if (!playback_.in_cascade() || result == Cursor::Result::Named) playback_.finish();
    if (note_.role != Role::Good && animation == nullptr) note_ = {};

    if (result == Cursor::Result::Misnamed) {
        note_ = {concat("There is no ", game_.spot_noun, ' ', cursor_.typed(), ". They run from ",
                        game_.spot_names.front(), " to ", game_.spot_names.back(), '.'),
                 Role::Bad};
        cursor_.forget_typed();
    } else if (result != Cursor::Result::Moved && !only_skips && accepts_moves()) {
        choose(cursor_.spot());
    }
    return true;
}

void MatchScene::choose(Spot spot) {
    if (match_.turn().move().from == spot && match_.put_down()) return;
    const auto result = match_.choose(spot);
    if (const auto* refusal = std::get_if<controller::Refusal>(&result)) {
        note_ = {concat(capitalised(refusal->reason), '.'), Role::Bad};
        return;
    }
    const auto& change = std::get<controller::Change>(result);
    if (!change.events.empty()) {
        show(change);
        shows_own_move_ = true;
    }
    match_.turn().begun() ? follow_suggestion() : moved();
}

void MatchScene::suggest(const Move& move) {
    if (match_.turn().move().from != move.from) match_.put_down();
    suggested_ = move;
    follow_suggestion();
}

/// Only while the player keeps to it.
void MatchScene::follow_suggestion() {
    if (!suggested_) return;
    const Turn& turn = match_.turn();
    const bool same_piece = turn.move().from == suggested_->from;
    if (!turn.begun()) {
        cursor_.move_to(spots_of(*suggested_).front());
    } else if (same_piece && turn.step() == Step::Land) {
        cursor_.move_to(suggested_->to);
    } else if (same_piece && turn.move().to == suggested_->to && suggested_->take) {
        cursor_.move_to(*suggested_->take);
    } else {
        suggested_.reset();
    }
}

void MatchScene::play(const Move& move) {
    show(match_.play(move));
}

void MatchScene::show(const controller::Change& change) {
    // Advice on a move holds until its capture is made too.
    const std::optional<Move> advice = match_.turn().begun() ? suggested_ : std::nullopt;
    clear_display();
    suggested_ = advice;
    note_ = {change.remark, Role::Accent};
    playback_.start(change);
}

void MatchScene::clear_display() {
    playback_.finish();
    note_ = {};
    suggested_.reset();
    shows_own_move_ = false;
    scrolled_back_ = 0;
    celebrated_.reset();
    celebrating_since_.reset();
}

/// The last cascade, or else the last move.
void MatchScene::replay_last() {
    const History& history = match_.history();
    if (history.length() == 0) {
        note_ = {"There is no move to watch yet."};
        return;
    }
    const auto events_at = [&](int index) {
        return history.positions()[index].events(history.moves()[index]);
    };
    int index = history.length() - 1;
    while (index >= 0 && controller::effects_of(events_at(index)).topples.empty()) --index;
    if (index < 0) index = history.length() - 1;
    shows_own_move_ = false;
    playback_.start_anyway({history.positions()[index].tableau(), events_at(index)});
    note_ = {concat("That was move ", index + 1, " again. This is the game as it stands.")};
}

controller::Effects MatchScene::preview() const {
    Turn trial = match_.turn();
    if (!accepts_moves() || !context_.settings.preview() || trial.step() == Step::Take ||
        trial.choose(cursor_.spot()))
        return {};
    return controller::effects_of(trial.events());
}

std::string MatchScene::preview_text() const {
    const controller::Effects effects = preview();
    const std::string_view name = game_.name_of(cursor_.spot());
    if (effects.mills > 0) return concat(capitalised(name), " closes a mill.");
    if (effects.topples.empty()) return "";

    std::vector<std::string> order;
    for (const Spot spot : effects.topples) order.emplace_back(game_.name_of(spot));
    const std::string returns = controller::returns_text(effects);
    return concat("Topples ", join(order, ","), returns.empty() ? "" : ": ", returns, '.');
}

BoardScene::View MatchScene::view() const {
    const History& history = match_.history();
    const Turn& turn = match_.turn();
    View shown{.title = controller::game_title(match_.position()),
               .picture = picture_of(match_.position(), match_.record().players),
               .note = note_};
    Picture& picture = shown.picture;
    picture.moment.table = match_.tableau();
    picture.moment.mills = events_of<event::MillClosed>(turn.events());
    picture.suggested = suggested_;
    if (history.length() > 0) {
        shown.corner = concat("last move: ", move_label(history, history.length() - 1));
        if (turn.step() != Step::Take) mark_last_move(picture, history, history.length());
    }

    if (const auto outcome = match_.outcome()) {
        picture.mover.reset();
        shown.status = {controller::result_text(*outcome, match_.record().players), Role::Accent};
    } else if (accepts_moves()) {
        picture.cursor = cursor_.spot();
        picture.step = turn.step();
        picture.options = turn.options();
        picture.preview = preview();
        if (turn.step() == Step::Land) picture.lifted = turn.move().from;
        shown.status = {concat(controller::turn_text(match_.record().players, match_.to_move()), ' ',
                               board_.instruction(turn.step(), match_.to_move())),
                        Role::Strong};
        if (shown.note.text.empty()) shown.note = {preview_text(), Role::Hot};
        if (!cursor_.typed().empty()) {
            shown.note = {concat(capitalised(game_.spot_noun), ": ", cursor_.typed(), '_'), Role::Accent};
        }
        shown.keys = {{"enter", verb_for(turn.step()), Key::Enter}};
        if (has_panel()) shown.keys.insert(shown.keys.begin(), {"arrows", "move", Key::None});
    }
    return shown;
}

void MatchScene::paint_moves(Canvas& canvas, Rect area) const {
    listed_rows_ = area.height - 1;
    MoveList{.history = match_.history(),
             .last_shown = match_.history().length() - 1 - scrolled_back_,
             .last_unfolds = playback_.in_cascade()}
        .paint(canvas, area);
}

void MatchScene::tick() {
    BoardScene::tick();
    if (!celebrated_ || playback_.animation() != nullptr) return;
    if (!celebrating_since_) celebrating_since_ = context_.now;
    if (context_.now - *celebrating_since_ >= confetti_time || context_.settings.speed() == Speed::Off)
        celebrated_.reset();
}

std::optional<Time> MatchScene::next_tick() const {
    return celebrated_ && playback_.animation() == nullptr ? next_frame() : BoardScene::next_tick();
}

void MatchScene::paint(Canvas& canvas) const {
    BoardScene::paint(canvas);
    if (celebrated_ && celebrating_since_) {
        paint_confetti(canvas, body_of(canvas.size()), *celebrated_, context_.now - *celebrating_since_);
    }
}

}  // namespace millstack::tui
