#include "tui/board/move_input.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <utility>

#include "millstack/records/move_reader.hpp"
#include "millstack/support/text.hpp"

namespace millstack::tui {
namespace {

/// A Space or Enter this soon after a spot's name is taken as punctuation, not as a command.
constexpr std::chrono::milliseconds punctuation_window{1000};

constexpr std::string_view digits = "0123456789";
constexpr std::string_view separators = " ,.!";

bool has(std::string_view characters, char character) {
    return characters.find(character) != std::string_view::npos;
}

}  // namespace

Spot next_spot(const Game& game, const BoardView& view, Spot from, Direction direction) {
    const Point start = view.grid_of(from);
    const bool across = direction == Direction::Left || direction == Direction::Right;
    const int sign = direction == Direction::Right || direction == Direction::Down ? 1 : -1;

    Spot best = from;
    std::optional<std::tuple<bool, int, int>> lowest_cost;
    for (int index = 0; index < std::ssize(game.spot_names); ++index) {
        const Point to = view.grid_of(spot_at(index));
        const int ahead = sign * (across ? to.x - start.x : to.y - start.y);
        const int aside = std::abs(across ? to.y - start.y : to.x - start.x);
        const int from_middle = to.x * to.x + to.y * to.y;
        const std::tuple cost{aside != 0, ahead * ahead + aside * aside, -from_middle};
        if (ahead <= 0 || (lowest_cost && *lowest_cost <= cost)) continue;
        lowest_cost = cost;
        best = spot_at(index);
    }
    return best;
}

// TypedMove

bool TypedMove::begins_name(char character) const {
    return std::ranges::any_of(game_->spot_names, [&](std::string_view name) {
        return name.size() > 1 && name.front() == character;
    });
}

KeySet TypedMove::name_keys() const {
    std::string characters(digits);
    for (const std::string_view name : game_->spot_names) characters += name.front();
    return KeySet::characters(characters);
}

bool TypedMove::has_just_named(controller::Time now) const {
    return named_at_ && now < *named_at_ + punctuation_window;
}

KeySet TypedMove::joining_keys(Step step, controller::Time now) const {
    const bool recent = has_just_named(now);
    const bool slides = game_->spot_names.front().size() > 1;
    std::string characters;
    if (recent || refused_ || !text().empty()) characters += separators;
    if (step == Step::Land || (slides && named_at_)) characters += '-';
    if (step == Step::Take || (slides && named_at_)) characters += 'x';
    KeySet keys = KeySet::characters(characters);
    return recent || refused_ ? keys | Key::Enter : keys;
}

bool TypedMove::is_pending() const {
    return unread_.find_first_not_of(separators) != std::string::npos;
}

bool TypedMove::add(char character) {
    // Every name ends in its only digit.
    if (has(digits, character)) {
        unread_ += character;
        return true;
    }
    if (!unread_.empty() && begins_name(unread_.back())) unread_.pop_back();
    if (has(separators, character)) {
        if (!text().empty() && !has(separators, text().back())) unread_ += character == ',' ? ',' : ' ';
    } else if (begins_name(character) || !has_dash_or_cross()) {
        unread_ += character;
    }
    return false;
}

Expected<Spot> TypedMove::read(const controller::Match& match) const {
    const bool lettered = unread_.size() > 1 && begins_name(unread_[unread_.size() - 2]);
    const std::string name = unread_.substr(unread_.size() - (lettered ? 2 : 1));
    const auto spot = game_->spot_named(name);
    if (!spot) {
        return fail(fmt::format("there is no {} {}. They run from {} to {}", game_->spot_noun, name,
                                game_->spot_names.front(), game_->spot_names.back()));
    }
    if (!has_dash_or_cross()) return *spot;

    records::MoveReader reader;
    Turn trial = match.turn();
    for (const records::Word& word : records::words_in(unread_)) {
        if (const auto read = reader.read(word, match.history(), trial); !read)
            return fail(read.error().cause());
    }
    if (const auto choice = reader.choose(*game_, trial); !choice) return fail(choice.error().cause());
    return *spot;
}

void TypedMove::settle(const Turn& turn, bool accepted, controller::Time now) {
    if (!turn.begun()) {
        accepted_.clear();
    } else if (turn.step() == Step::Land) {
        accepted_ = game_->name_of(*turn.move().from);  // The player may have picked up a different piece.
    } else if (accepted) {
        accepted_ += unread_;
    }
    unread_.clear();
    named_at_ = now;
    refused_ = !accepted;
}

// MoveInput

MoveInput::MoveInput(Context& context, const BoardWidget& board, MatchPresenter& presenter,
                     Playback& playback)
    : context_(context),
      board_(board),
      presenter_(presenter),
      playback_(playback),
      cursor_(board.view().first_cursor()),
      typed_(board.game()) {}

std::optional<Spot> MoveInput::lifted() const {
    return turn().step() == Step::Land ? turn().move().from : std::nullopt;
}

void MoveInput::before_key(const Input& input) {
    playback_.before_key();
    const bool is_typed = typed_.name_keys().contains(input) || continues_typing(input);
    if (!is_typed && input.key != Key::Backspace) typed_.clear();
    if (!input.continues_a_click()) drag_.reset();
    if (!input.direction() && input.letter() != 'p') shows_outcome_ = false;

    const auto toggled = std::exchange(just_toggled_, std::nullopt);
    const bool stray_digit = has(digits, input.letter()) && !board_.game().spot_named("1");
    if (toggled && stray_digit) context_.settings.cycle(*toggled, -1);
}

void MoveInput::toggle_setting(const Setting& setting) {
    just_toggled_ = setting;
    context_.settings.cycle(setting, 1);
}

void MoveInput::add_guard_keys(KeyTable& keys) {
    keys.add(KeySet::characters("+=op"), [] {}).when(is_typing()).as_guard();
    keys.add('-', [] {}).when(playback_.takes_keys() && typed_.has_just_named(context_.now)).as_guard();
}

void MoveInput::add_keys(KeyTable& keys) {
    const Narrator& narrator = board_.narrator();
    const bool choosing = accepts_moves() && !playback_.takes_keys();
    const auto move_cursor = [this](const Input& arrow) {
        interrupt();
        cursor_ = next_spot(board_.game(), board_.view(), cursor_, *arrow.direction());
    };
    keys.add(arrow_keys(), move_cursor)
        .bar(choosing && board_.has_panel() ? "move" : "")
        .help("move the cursor");
    add_typing_keys(keys);

    // In a game with cascades, Space pauses them. A press that comes too late must not play a move.
    const bool space_plays = !narrator.has_cascades();
    keys.add(' ', [this] { presenter_.set_note({"Space only pauses a cascade. Enter places a piece."}); })
        .when(!space_plays && choosing && !playback_.active());
    const std::string_view verb = lifted() == cursor_ ? "put back" : narrator.verb(turn().step());
    keys.add(space_plays ? confirm_keys() : KeySet(Key::Enter), [this] { confirm(); })
        .bar(choosing ? verb : "")
        .help(narrator.enter_help());

    const auto& names = board_.game().spot_names;
    const std::string example(names[names.size() / 2]);
    keys.add(typed_.name_keys().named({example}), [this](const Input& input) { type(input.letter()); })
        .help("choose it directly");
    add_mouse_keys(keys);

    const auto cancel = [this] {
        presenter_.submit(controller::action::PutDown{});
        presenter_.set_note({});
    };
    keys.add(Key::Escape, cancel).when(turn().step() == Step::Land).pinned("cancel");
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
    const bool slides = turn().step() == Step::Lift || turn().step() == Step::Land;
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

/// Ends any animation but a cascade. If there was none, it removes the note, unless that is a remark or
/// advice.
void MoveInput::interrupt() {
    const Note::Kind kind = presenter_.note().kind;
    if (!playback_.active() && kind != Note::Kind::Remark && kind != Note::Kind::Advice)
        presenter_.set_note({});
    if (!playback_.takes_keys()) playback_.finish();
}

void MoveInput::confirm() {
    // During the other side's move, Enter only skips it: the player has not yet seen the new position.
    const bool only_skips = presenter_.animates_other_move();
    interrupt();
    if (!only_skips) choose_at_cursor();
}

void MoveInput::begin_name(char letter) {
    if (typed_.begins_name(letter)) typed_.add(letter);
}

void MoveInput::type(char character) {
    if (!typed_.add(character)) {
        // A full stop shows that the digit before it was a move number, so its refusal is removed.
        if (character == '.' || (typed_.is_pending() && !typed_.follows_refusal())) interrupt();
        return;
    }
    bool accepted = false;
    if (const Expected<Spot> spot = typed_.read(presenter_.match())) {
        // A refused slide leaves its piece lifted. Naming that piece again must not put it back.
        accepted = lifted() == *spot || choose(*spot);
        if (!accepted && presenter_.match().computer_to_move())
            presenter_.set_note({"It is not your turn yet.", Note::Kind::Refusal});
    } else if (!typed_.follows_refusal()) {
        interrupt();
        presenter_.set_note(Note::refusal(spot.error()));
    }
    typed_.settle(turn(), accepted, context_.now);
}

std::optional<controller::Paste> MoveInput::play_paste(controller::Paste paste, PasteLimit limit) {
    interrupt();
    const auto* moves = std::get_if<std::vector<Move>>(&paste);
    if (moves == nullptr) return paste;
    if (limit == PasteLimit::OneMove && (!accepts_moves() || moves->size() != 1))
        return Error("this board takes one move, when it asks for it");
    if (const auto played = presenter_.submit_line(*moves); !played) return played.error();
    cursor_ = moves->back().to;
    return std::nullopt;
}

void MoveInput::press(Spot spot) {
    const bool was_lifted = lifted() == spot;
    choose(spot);
    if (accepts_moves() && (was_lifted || lifted() == spot)) drag_ = {spot};
}

void MoveInput::drag(const Input& mouse) {
    // A small movement within the same spot is still a click.
    if (!drag_->pointer && mouse.spot == drag_->from) return;
    // If the piece was already lifted, the press has put it back, so lift it again.
    if (!lifted()) choose(drag_->from);
    drag_->pointer = mouse.at;
    if (mouse.spot) cursor_ = *mouse.spot;
}

/// A piece that is dropped where it may not land goes back.
void MoveInput::drop(const Input& mouse) {
    drag(mouse);  // Some terminals report the button, but no movement.
    const Drag ended = *std::exchange(drag_, std::nullopt);
    if (!ended.pointer) return;
    if (mouse.spot) presenter_.submit(controller::action::Choose{*mouse.spot});
    playback_.finish();  // The piece is already there, so the slide is not animated.
    if (!lifted()) return follow_suggestion();
    presenter_.submit(controller::action::PutDown{});
    cursor_ = ended.from;
}

/// Chooses a spot that was named or clicked, which ends even a cascade.
bool MoveInput::choose(Spot spot) {
    interrupt();
    playback_.finish();
    cursor_ = spot;
    return choose_at_cursor();
}

/// Returns false if the choice was refused, or no move is accepted now.
bool MoveInput::choose_at_cursor() {
    if (!accepts_moves()) return false;
    if (lifted() == cursor_) return presenter_.submit(controller::action::PutDown{});
    if (!presenter_.submit(controller::action::Choose{cursor_})) return false;
    if (turn().begun()) follow_suggestion();
    return true;
}

void MoveInput::suggest(const Move& move) {
    if (turn().move().from != move.from) presenter_.submit(controller::action::PutDown{});
    presenter_.set_suggestion(move);
    follow_suggestion();
}

/// Moves the cursor to the suggestion's next spot, or drops the suggestion if the player has chosen
/// otherwise.
void MoveInput::follow_suggestion() {
    const std::optional<Move> suggested = presenter_.suggestion();
    if (!suggested) return;
    const bool same_piece = turn().move().from == suggested->from;
    if (!turn().begun()) {
        cursor_ = spots_of(*suggested).front();
    } else if (same_piece && turn().step() == Step::Land) {
        cursor_ = suggested->to;
    } else if (same_piece && turn().move().to == suggested->to && suggested->take) {
        cursor_ = *suggested->take;
    } else {
        presenter_.set_suggestion(std::nullopt);
    }
}

std::optional<Preview> MoveInput::preview() const {
    Turn trial = turn();
    const bool wanted = shows_outcome_ || context_.settings.preview();
    if (!wanted || trial.step() == Step::Take || !trial.choose(cursor_)) return std::nullopt;
    Preview preview = preview_of(presenter_.match().position().board_state(), trial.events());
    preview.is_full = shows_outcome_;
    return preview;
}

void MoveInput::show(BoardContent& content, bool has_focus) const {
    if (!accepts_moves()) return;
    BoardViewModel& model = content.board;
    model.step = turn().step();
    model.options = turn().options();
    model.lifted = lifted();
    if (model.lifted && drag_) model.dragged_to = drag_->pointer;
    if (has_focus) {
        model.cursor = cursor_;
        model.preview = preview();
    }

    const controller::Match& match = presenter_.match();
    const std::string instruction = board_.narrator().instruction(model);
    content.status = model.step == Step::Take ? Message{instruction, Role::Strong}
                                              : Message{controller::Wording(match).turn(match.to_move()),
                                                        Role::Strong, instruction};
    const bool has_note = !presenter_.note().text.empty();
    const Message previewed = model.preview ? board_.narrator().preview(model) : Message();
    if (!previewed.text.empty()) (has_note ? content.tip : content.note) = previewed;
    if (is_typing() || (model.lifted && !has_note && !typed_.text().empty()))
        content.note = {fmt::format("Move: {}_", typed_.text()), Role::Remark};
}

}  // namespace millstack::tui
