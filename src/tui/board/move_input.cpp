#include "tui/board/move_input.hpp"

#include <algorithm>
#include <utility>

#include "millstack/rules/notation.hpp"
#include "millstack/support/text.hpp"

namespace millstack::tui {
namespace {

/// The slides and flights that a turn may begin with.
std::vector<Move> slides_in(const Turn& turn) {
    std::vector<Move> slides = turn.candidates();
    std::erase_if(slides, [&](const Move& move) { return turn.begun() || !move.from; });
    return slides;
}

}  // namespace

MoveInput::MoveInput(Context& context, const BoardWidget& board, MatchPresenter& presenter,
                     Playback& playback, Premoves premoves)
    : context_(context),
      board_(board),
      presenter_(presenter),
      playback_(playback),
      premoves_(premoves),
      cursor_(board.view().first_cursor()),
      typed_(board.game()) {}

bool MoveInput::accepts_premoves() const {
    const Side mover = match().to_move();
    return premoves_ == Premoves::Kept && !match().outcome() && !match().is_person(mover) &&
           match().is_person(opponent(mover)) && premove_.turn(match()).step() != Step::Done;
}

void MoveInput::on_report(const controller::Report& report) {
    const bool is_outdated = std::holds_alternative<controller::report::Jumped>(report) ||
                             match().outcome() || presenter_.is_persons_move(report);
    if (!is_outdated) return;
    premove_.clear();
    guard_.release();
}

/// A piece that has only been lifted stays lifted, so the player can go on without a pause. A move waits
/// until the board is back in the game, and until any name that would replace it has been typed.
void MoveInput::tick() {
    if (const auto due = guard_.deadline(); due && context_.now >= *due) play_held();
    if (!premove_.move() || (!playback_.active() && !is_typing())) play_premove();

    if (accepts_premoves()) {
        aimed_at_ = aim();
    } else if (!playback_.active() && aimed_at_) {
        if (std::exchange(aimed_at_, std::nullopt) != aim()) displaced_at_ = context_.now;
    }
}

/// For a choice that is made when the turn has come: it replaces a whole premove, and continues any other.
void MoveInput::settle_premove() {
    if (premove_.is_whole() && accepts_moves()) premove_.clear();
    play_premove();
}

bool MoveInput::premove_awaits_animation() const {
    return premove_.move() && playback_.on_new_move() && !playback_.looking();
}

void MoveInput::play_premove() {
    if (premove_.is_empty() || !accepts_moves()) return;
    const Premove premove = std::exchange(premove_, {});
    const auto spots = premove.choices(match());
    if (!spots) {
        if (premove.piece() && !premove.move()) guard_.note_false_start(*premove.piece(), context_.now);
        displaced_at_ = context_.now;
        return presenter_.set_note(
            {fmt::format("Premove dropped: {}.", spots.error().cause()), Note::Kind::Remark});
    }
    for (const Spot spot : *spots) presenter_.submit(controller::action::Choose{spot});
}

MoveInput::Aim MoveInput::aim() const {
    return {cursor(), Turn(turn().position()).step_at(cursor())};
}

std::optional<Spot> MoveInput::lifted() const {
    const Turn now = turn();
    return now.step() == Step::Land ? now.move().from : std::nullopt;
}

void MoveInput::before_key(const Input& input) {
    playback_.before_key();
    if (!typed_.name_keys().contains(input) && input.letter() != '-') play_held();
    const bool is_typed = typed_.name_keys().contains(input) || continues_typing(input);
    if (!is_typed && input.key != Key::Backspace) typed_.clear();
    if (!input.continues_a_click()) drag_.reset();
    if (!input.direction() && input.letter() != 'p') shows_outcome_ = false;
}

void MoveInput::add_guard_keys(KeyTable& keys) {
    // Otherwise Esc would skip the opponent's cascade, and so play the premove.
    keys.add(Key::Escape, [this] { premove_.clear(); })
        .when(premove_awaits_animation() && !is_typing())
        .pinned("cancel");
    keys.add(KeySet::characters("+=op"), [] {}).when(is_typing()).as_guard();
    keys.add('-', [] {}).when(playback_.takes_keys() && typed_.has_just_named(context_.now)).as_guard();
}

void MoveInput::add_keys(KeyTable& keys) {
    const Narrator& narrator = board_.narrator();
    const bool choosing = (accepts_moves() || accepts_premoves()) && !playback_.takes_keys();
    const auto move_cursor = [this](const Input& arrow) {
        interrupt();
        cursor_.move(board_.view(), turn(), *arrow.direction());
        last_choice_.reset();
        aimed_at_.reset();
        displaced_at_.reset();
    };
    keys.add(arrow_keys(), move_cursor)
        .bar(choosing && board_.has_panel() ? "move" : "")
        .help("move the cursor");
    add_typing_keys(keys);

    // In a game with cascades, Space pauses them. A press that comes too late must not play a move.
    const bool space_plays = !narrator.has_cascades();
    keys.add(' ', [this] { presenter_.set_note({"Space only pauses a cascade. Enter places a piece."}); })
        .when(!space_plays && choosing && !playback_.active());
    const std::string_view verb = accepts_premoves() ? "premove" : narrator.verb(turn().step_at(cursor()));
    keys.add(space_plays ? confirm_keys() : KeySet(Key::Enter), [this] { confirm(); })
        .bar(choosing ? verb : "")
        .help(narrator.enter_help());

    const auto& names = board_.game().spot_names;
    const std::string example(names[names.size() / 2]);
    keys.add(typed_.name_keys().named({example}), [this](const Input& input) { type(input.letter()); })
        .help("choose it directly");
    add_mouse_keys(keys);

    const auto cancel = [this] {
        put_down();
        presenter_.set_note({});
    };
    keys.add(Key::Escape, cancel).when(lifted() || !premove_.is_empty()).pinned("cancel");
}

/// While a move is being typed, these override the usual meanings of their keys.
void MoveInput::add_typing_keys(KeyTable& keys) {
    keys.add(Key::Backspace, [this] { typed_.erase(); }).when(is_typing()).as_guard();
    keys.add(KeySet(Key::Enter) | Key::Escape, [this] { typed_.clear(); }).when(is_typing()).as_guard();
    const auto join = [this](const Input& input) {
        input.key == Key::Enter ? typed_.clear() : type(input.letter());
    };
    keys.add(joining_keys(), join).as_guard();
}

void MoveInput::add_mouse_keys(KeyTable& keys) {
    const bool slides = lifted() || !slides_in(turn()).empty();
    keys.add(KeySet(Key::OnSpot).named({"click"}), [this](const Input& click) { press(*click.spot); })
        .help("choose it directly");
    keys.add(KeySet(Key::Drag).named({"drag"}), [this](const Input& mouse) { drag(mouse); })
        .when(drag_.has_value())
        .help(slides ? "move a piece" : "");
    keys.add(Key::Release, [this](const Input& mouse) { drop(mouse); }).when(drag_.has_value());
}

void MoveInput::add_preview_key(KeyTable& keys) {
    if (!board_.narrator().has_cascades()) return;
    const auto toggle = [this] {
        interrupt();
        shows_outcome_ = !shows_outcome_;
    };
    const bool choosing = accepts_moves() && !playback_.takes_keys();
    const auto previewed = choosing ? preview() : std::nullopt;
    const bool topples = previewed && !previewed->chain.empty();
    keys.add('p', toggle)
        .when(choosing)
        .bar(shows_outcome_ ? "back"
             : topples      ? "outcome"
                            : "")
        .help("show how the board would end up");
}

/// Ends any animation but a cascade. If there was none, it removes the note, unless that is a remark or a
/// hint.
void MoveInput::interrupt() {
    const Note::Kind kind = presenter_.note().kind;
    if (!playback_.active() && kind != Note::Kind::Remark && kind != Note::Kind::Hint)
        presenter_.set_note({});
    if (!playback_.takes_keys()) playback_.finish();
}

void MoveInput::confirm() {
    // Enter only skips an animation if the player has not yet seen the new position, or where the cursor has
    // jumped to.
    const bool has_jumped = playback_.active() && last_choice_ && last_choice_->spot != cursor();
    const bool only_skips =
        presenter_.animates_other_move() || has_jumped || is_double_press(cursor()) || is_just_displaced();
    interrupt();
    if (!only_skips) submit(cursor());
}

/// An Enter that follows at once was meant for the point that the opponent's move has made illegal.
bool MoveInput::is_just_displaced() const {
    constexpr std::chrono::seconds reaction_time{1};
    return displaced_at_ && context_.now < *displaced_at_ + reaction_time;
}

/// A second press, just after a move, must not become a premove.
bool MoveInput::is_double_press(Spot spot) const {
    constexpr std::chrono::milliseconds window{700};
    return accepts_premoves() && premove_.is_empty() && spot == cursor() && last_choice_ &&
           context_.now < last_choice_->time + window;
}

void MoveInput::begin_name(char letter) {
    if (typed_.begins_name(letter)) typed_.add(letter);
}

void MoveInput::type(char character) {
    if (const auto held = guard_.held(); held && character == '-') {
        refuse_slide_from(*held);
        typed_.settle(turn(), false, context_.now);
    } else if (held) {
        guard_.hold(*held, context_.now);
    }
    if (!typed_.add(character)) {
        // A full stop shows that the digit before it was a move number, so its refusal is removed.
        if (character == '.' || (typed_.is_pending() && !typed_.follows_refusal())) interrupt();
        return;
    }
    settle_premove();
    bool accepted = false;
    if (const Expected<Spot> spot = typed_.read(match().history(), turn())) {
        // A refused slide leaves its piece lifted. Naming that piece again must not put it back.
        accepted = lifted() == *spot || choose_typed(*spot);
        if (!accepted && !accepts_premoves() && match().computer_to_move())
            presenter_.set_note({"It is not your turn yet.", Note::Kind::Refusal});
    } else if (!typed_.follows_refusal()) {
        interrupt();
        presenter_.set_note(Note::refusal(spot.error()));
        premove_.restore_replaced();
    }
    typed_.settle(turn(), accepted, context_.now);
}

/// Returns false if the name is refused. See SlideGuard.
bool MoveInput::choose_typed(Spot spot) {
    const auto is_landing_for = [&](std::optional<Spot> from) {
        return from && !turn().begun() && turn().step_at(spot) == Step::Place &&
               turn().position().are_linked(*from, spot) && Turn(turn()).choose(spot);
    };
    for (const auto from : {guard_.held(), guard_.take_false_start(context_.now)}) {
        if (!is_landing_for(from)) continue;
        refuse_slide_from(*from);
        return false;
    }
    play_held();

    const Turn now = turn();
    if (now.step() != Step::PlaceOrLift || !(accepts_moves() || accepts_premoves())) return choose(spot);
    if (!Turn(now).choose(spot)) {
        guard_.note_false_start(spot, context_.now);
    } else if (now.step_at(spot) == Step::Place) {
        interrupt();
        cursor_.put(spot);
        guard_.hold(spot, context_.now);
        return true;
    }
    return choose(spot);
}

void MoveInput::refuse_slide_from(Spot from) {
    guard_.release();
    presenter_.set_note(Note::refusal(Error(turn().position().why_not(Step::Lift, std::nullopt, from))));
}

void MoveInput::play_held() {
    if (const auto spot = guard_.release()) choose(*spot);
}

std::optional<controller::Paste> MoveInput::play_paste(controller::Paste paste, PasteLimit limit) {
    interrupt();
    const auto* moves = std::get_if<std::vector<Move>>(&paste);
    if (moves == nullptr) return paste;
    if (limit == PasteLimit::OneMove && (!accepts_moves() || moves->size() != 1))
        return Error("this board takes one move, when it asks for it");
    if (const auto played = presenter_.submit_line(*moves); !played) return played.error();
    cursor_.put(moves->back().to);
    return std::nullopt;
}

void MoveInput::press(Spot spot) {
    if (is_double_press(spot)) return;
    const bool was_lifted = lifted() == spot;
    choose(spot);
    if (was_lifted || lifted() == spot) drag_ = {spot};
}

void MoveInput::drag(const Input& mouse) {
    // A small movement within the same spot is still a click.
    if (!drag_->pointer && mouse.spot == drag_->from) return;
    // If the piece was already lifted, the press has put it back, so lift it again.
    if (!lifted() && turn().step_at(drag_->from) == Step::Lift) choose(drag_->from);
    drag_->pointer = mouse.at;
    drag_->over = mouse.spot;
    if (mouse.spot) cursor_.put(*mouse.spot);
}

/// A piece that is dropped where it may not land goes back.
void MoveInput::drop(const Input& mouse) {
    drag(mouse);  // Some terminals report the button, but no movement.
    const Drag ended = *std::exchange(drag_, std::nullopt);
    if (!ended.pointer) return;
    if (lifted() && mouse.spot && mouse.spot != ended.from) submit(*mouse.spot);
    playback_.finish();  // The piece is already there, so the slide is not animated.
    if (!lifted()) return follow_suggestion();
    put_down();
    cursor_.put(ended.from);
}

/// Chooses a spot that was named or clicked, which ends even a cascade.
bool MoveInput::choose(Spot spot) {
    interrupt();
    playback_.finish();
    settle_premove();
    return submit(spot);
}

/// Returns false if the choice was refused, or no move is accepted now.
bool MoveInput::submit(Spot spot) {
    if (lifted() == spot) {
        put_down();
        return true;
    }
    const Turn before = turn();
    if (accepts_premoves()) {
        const Expected<> chosen = premove_.choose(match(), spot);
        presenter_.set_note(chosen ? Note() : Note::refusal(chosen.error()));
        if (!chosen) {
            premove_.restore_replaced();
            return false;
        }
    } else if (!accepts_moves() || !presenter_.submit(controller::action::Choose{spot})) {
        return false;
    }
    cursor_.note_choice(before, spot);
    last_choice_ = {spot, context_.now};
    aimed_at_.reset();
    displaced_at_.reset();
    if (turn().begun()) follow_suggestion();
    return true;
}

void MoveInput::put_down() {
    if (const auto spot = lifted()) cursor_.put(*spot);
    if (premove_.is_empty()) presenter_.submit(controller::action::PutDown{});
    premove_.clear();
}

void MoveInput::suggest(const Move& move) {
    if (turn().move().from != move.from) presenter_.submit(controller::action::PutDown{});
    presenter_.set_suggestion(move);
    displaced_at_.reset();
    follow_suggestion();
}

/// Moves the cursor to the suggestion's next spot, or drops the suggestion if the player has chosen
/// otherwise.
void MoveInput::follow_suggestion() {
    const std::optional<Move> suggested = presenter_.suggestion();
    if (!suggested) return;
    const bool same_piece = turn().move().from == suggested->from;
    if (!turn().begun()) {
        cursor_.put(spots_of(*suggested).front());
    } else if (same_piece && turn().step() == Step::Land) {
        cursor_.put(suggested->to);
    } else if (same_piece && turn().move().to == suggested->to && suggested->take) {
        cursor_.put(*suggested->take);
    } else {
        presenter_.set_suggestion(std::nullopt);
    }
}

std::optional<Preview> MoveInput::preview() const {
    Turn trial = turn();
    const bool wanted = shows_outcome_ || context_.settings.preview();
    if (!wanted || trial.step() == Step::Take || !trial.choose(cursor())) return std::nullopt;
    Preview preview = preview_of(presenter_.match().position().board_state(), trial.events());
    preview.is_full = shows_outcome_;
    return preview;
}

void MoveInput::show(BoardContent& content, bool has_focus) const {
    if (!accepts_moves() && !accepts_premoves()) return;
    BoardViewModel& model = content.board;
    // A piece that is dragged past a legal point would not land there.
    const bool points_elsewhere = drag_ && drag_->pointer && drag_->over != cursor();
    if (has_focus && !points_elsewhere) model.cursor = cursor();
    const bool has_note = !presenter_.note().text.empty();

    if (accepts_premoves()) {
        show_premove(content);
    } else {
        show_choices(model);
        if (model.cursor) model.preview = preview();
        const std::string instruction = board_.narrator().instruction(model);
        content.status =
            model.step == Step::Take
                ? Message{instruction, Role::Strong}
                : Message{controller::Wording(match()).turn(match().to_move()), Role::Strong, instruction};
        const Message previewed = model.preview ? board_.narrator().preview(model) : Message();
        if (!previewed.text.empty()) (content.note.text.empty() ? content.note : content.tip) = previewed;
    }
    if (is_typing() || (model.lifted && !has_note && !typed_.text().empty()))
        content.note = {fmt::format("Move: {}_", typed_.text()), Role::Remark, "", true};
}

void MoveInput::show_choices(BoardViewModel& model) const {
    const Turn now = turn();
    model.step = now.step();
    model.options = now.options();
    model.slides = slides_in(now);
    // Among the placements, the arrowheads of every piece would be too many.
    if (model.step == Step::PlaceOrLift)
        std::erase_if(model.slides, [&](const Move& slide) { return slide.from != model.cursor; });
    model.lifted = lifted();
    if (model.lifted && drag_) model.dragged_to = drag_->pointer;
}

void MoveInput::show_over_animation(BoardContent& content) const {
    if (!premove_awaits_animation()) return;
    content.note = premove_note(content.board);
    if (content.chain != nullptr) return;  // A cascade has enough to look at.
    content.board.is_out_of_turn = true;
    content.board.premove = premove_.move();
}

Message MoveInput::premove_note(const BoardViewModel& model) const {
    const std::optional<Move> move = premove_.move();
    const bool asks = !premove_.is_whole() && model.step != Step::Done;
    return {asks ? "Premove. " + board_.narrator().instruction(model)
                 : fmt::format("Premove: {}.", move_text(board_.game(), move.value())),
            Role::Good, "Esc cancels it."};
}

/// Until a premove is begun, the board has only the cursor, so that it doesn't look like the player's turn.
void MoveInput::show_premove(BoardContent& content) const {
    content.board.is_out_of_turn = true;
    if (premove_.is_empty()) return;
    content.board.premove = premove_.move();
    if (!premove_.is_whole()) show_choices(content.board);
    if (presenter_.note().kind != Note::Kind::Refusal) content.note = premove_note(content.board);
}

}  // namespace millstack::tui
