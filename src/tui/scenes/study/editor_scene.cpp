// The position editor.
#include "millstack/controller/study/editor.hpp"
#include "millstack/support/cycle.hpp"
#include "millstack/support/text.hpp"
#include "tui/board/board_widget.hpp"
#include "tui/board/cursor.hpp"
#include "tui/scenes/scenes.hpp"
#include "tui/widgets/chrome.hpp"

namespace millstack::tui {
namespace {

class EditorScene final : public Scene {
public:
    EditorScene(Context& context, const Position& position)
        : context_(context),
          game_(position.game()),
          editor_(position),
          last_used_(editor_.setup()),
          board_(context, position, BoardWidget::Panel::Tall),
          cursor_(board_.view().first_cursor()) {
        fill_menu();
    }

    KeyTable keys() override {
        KeyTable table;
        if (in_menu_) menu_.add_keys(table);
        add_board_keys(table);
        table.add(Key::Tab, [this] { in_menu_ = !in_menu_; })
            .bar(in_menu_ ? "board" : "hands, turn")
            .help("between the board and the list");
        table.add(KeySet(Key::OnItem) | Key::OnItemLeft, [this](const Input& click) { menu_.click(click); });
        table.add('v', [this] { study(); }).bar("study").help("study the position");
        table.add('n', [this] { play(); }).bar("play").help("a new game from the position");
        table.add('0', [this] { editor_.empty_hands(); })
            .when(!game_.stacks_pieces)
            .help(game_.stacks_pieces ? "" : "empty both hands");
        table.add(Key::Paste, [this](const Input& input) { paste(input); });
        table.add(Key::Escape, [this] { in_menu_ = false; }).when(in_menu_);
        context_.add_back_key(table);
        table.add('?', [this] { open_help(); }).pinned("help");
        context_.add_quit_key(table);
        return table;
    }

    std::optional<LeaveWarning> flush() override {
        if (editor_.setup() == last_used_) return std::nullopt;
        return LeaveWarning{"The position that you have set up would be lost.",
                            {"Study it", [this] { study(); }, 'v'}};
    }

    void before_key(const Input& /*input*/) override { was_refused_ = false; }
    void tick() override {
        board_.set_start(start());
        fill_menu();
    }

    void paint(Canvas& canvas) const override {
        if (const auto panel = board_.paint(canvas, content())) return paint_panel(canvas, *panel);
        if (!in_menu_) return;
        const Rect card = body_of(canvas.size()).centred({32, menu_.size() + 2});
        canvas.on_click(card, {});
        menu_.paint(canvas, paint_card(canvas, card, "Position"));
    }

private:
    Position start() const { return Position::start(game_, editor_.variant()); }

    void add_board_keys(KeyTable& keys) {
        const auto move = [this](const Input& input) {
            std::vector<Spot> spots(game_.spot_names.size());
            for (int index = 0; index < std::ssize(game_.spot_names); ++index) spots[index] = spot_at(index);
            cursor_ = next_spot(board_.view(), spots, cursor_, *input.direction());
        };
        const auto put = [this](const Input& input) {
            brush_ = side_of(input.letter());
            editor_.put(cursor_, *brush_);
        };
        const auto use_brush_at = [this](Spot spot) {
            in_menu_ = false;
            cursor_ = spot;
            use_brush();
        };
        keys.add(arrow_keys(), move).when(!in_menu_).help("move the cursor");
        keys.add((KeySet('x') | 'o').named({"x o"}), put).when(!in_menu_).bar("put").help("put a piece down");
        keys.add(KeySet(Key::Delete) | Key::Backspace, [this] { editor_.remove(cursor_); })
            .when(!in_menu_)
            .bar("remove")
            .help("take one off");
        keys.add(confirm_keys(), [this] { use_brush(); }).help("use the chosen piece");
        keys.add(KeySet(Key::OnSpot).named({"click"}),
                 [use_brush_at](const Input& click) { use_brush_at(*click.spot); })
            .help("use the chosen piece");
    }

    /// Where pieces don't stack, a second use takes the piece off again.
    void use_brush() {
        const Stack& stack = editor_.setup().board.at(cursor_);
        const bool has_it = !game_.stacks_pieces && !stack.empty() && stack.top() == brush_;
        brush_ && !has_it ? editor_.put(cursor_, *brush_) : editor_.remove(cursor_);
    }

    void change_brush(int steps) {
        constexpr std::array<std::optional<Side>, 3> brushes{Side::X, Side::O, std::nullopt};
        brush_ =
            brushes[cycled(std::ranges::find(brushes, brush_) - brushes.begin(), steps, std::ssize(brushes))];
    }

    void fill_menu() {
        const PieceSetup& setup = editor_.setup();
        const auto hand = [&](Side side) {
            return MenuItem{.label = fmt::format("{}'s hand", board_.sides().initial(side)),
                            .value = fmt::format("{}", setup.board.hands[side]),
                            .adjust = [this, side](int steps) { editor_.change_hand(side, steps); }};
        };
        menu_.show({{.label = "To move",
                     .value = std::string(board_.sides().name(setup.to_move)),
                     .adjust = [this](int) { editor_.change_side_to_move(); }},
                    hand(Side::X),
                    hand(Side::O),
                    {.label = capitalised(game_.variant.name),
                     .value = editor_.variant(),
                     .adjust = [this](int steps) { editor_.change_variant(steps); }},
                    {.label = "Click",
                     .value = brush_ ? fmt::format("puts {}", board_.sides().initial(*brush_)) : "removes",
                     .adjust = [this](int steps) { change_brush(steps); }},
                    {},
                    {.label = "Study it", .value = "v", .open = [this] { study(); }},
                    {.label = "Play it", .value = "n", .open = [this] { play(); }},
                    {.label = "Copy it", .open = [this] { copy(); }},
                    {.label = "Clear the board", .open = [this] { editor_.clear(); }}});
    }

    /// Returns the position if it is legal. Otherwise the status says "Refused" until the next key.
    std::optional<Position> checked_position() {
        const auto made = editor_.position();
        was_refused_ = !made;
        if (was_refused_) return std::nullopt;
        last_used_ = editor_.setup();
        return *made;
    }

    /// The editor stays beneath each of these, so that the position can be changed and tried again.
    void study() {
        if (const auto position = checked_position())
            context_.open(make_study(context_, {History(*position, true)}));
    }

    void play() {
        if (const auto position = checked_position())
            context_.open(make_setup_from(context_, controller::new_game(*position)));
    }

    void copy() {
        if (const auto position = checked_position())
            context_.open(make_copy_page(context_, "The position", position->text()));
    }

    void open_help() { context_.open(make_help(context_, History(start(), true), keys())); }

    void paste(const Input& input) {
        const controller::Match like_this({History(start(), false)});
        const controller::Paste pasted = read_paste(input, &like_this);
        const auto* reading = std::get_if<records::Reading>(&pasted);
        if (reading == nullptr || &reading->record.history.game() != &game_)
            return offer_paste(context_, read_paste(input), make_study);
        editor_ = controller::Editor(reading->record.history.position());
    }

    BoardContent content() const {
        const PieceSetup& setup = editor_.setup();
        BoardContent content{.title = fmt::format("Set up, {}", start().variant_facts().title),
                             .board = view_model_of(start())};
        content.board.moment = {setup.board};
        content.board.mover = setup.to_move;
        if (!in_menu_) content.board.cursor = cursor_;

        const auto made = editor_.position();
        if (!made) {
            content.status = {
                fmt::format("{}: {}.", was_refused_ ? "Refused" : "Not possible", made.error().what()),
                was_refused_ ? Role::Bad : Role::Remark};
        } else {
            content.status = {.text = made->text(), .role = Role::Strong, .is_verbatim = true};
        }
        return content;
    }

    void paint_panel(Canvas& canvas, Rect area) const {
        menu_.paint(canvas, area.without_top(1), in_menu_);
        if (area.height > menu_.size() + 5) {
            canvas.write_wrapped(area.without_top(menu_.size() + 2).inset(1, 0),
                                 canvas.sides().are_colours()
                                     ? "Press x for White or o for Black. Tab comes here."
                                     : "Press x or o to put a piece under the cursor. Tab comes here.",
                                 Role::Faint);
        }
    }

    Context& context_;
    const Game& game_;
    controller::Editor editor_;
    PieceSetup
        last_used_;  ///< The set-up as last studied, played or copied. Leaving with it needs no warning.
    BoardWidget board_;
    Spot cursor_;
    Menu menu_;
    std::optional<Side> brush_ =
        Side::X;  ///< The piece that Enter or a click puts down. If empty, they remove a piece.
    bool in_menu_ = false;
    bool was_refused_ = false;
};

}  // namespace

ScenePtr make_editor(Context& context, const Position& position) {
    return std::make_unique<EditorScene>(context, position);
}

}  // namespace millstack::tui
