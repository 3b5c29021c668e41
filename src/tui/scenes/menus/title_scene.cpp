#include "millstack/controller/text/commentary.hpp"
#include "millstack/rules/notation.hpp"
#include "millstack/support/random.hpp"
#include "millstack/support/text.hpp"
#include "tui/draw/art.hpp"
#include "tui/scenes/scenes.hpp"
#include "tui/widgets/chrome.hpp"
#include "tui/widgets/menu.hpp"

namespace millstack::tui {
namespace {

class TitleScene final : public Scene {
public:
    explicit TitleScene(Context& context) : context_(context) {}

    void appear() override {
        MenuItems items;
        if (const auto saved = context_.archive.game_to_continue()) items.push_back(continue_item(*saved));
        for (const std::string& warning : context_.archive.take_warnings()) context_.notices.post(warning);
        for (const Game* game : all_games()) {
            items.push_back(
                {.label = fmt::format("Play {}", context_.settings.start_of(*game).variant_facts().title),
                 .detail = fmt::format("{}. Play the computer, or a friend.", game->summary),
                 .open = [this, game] { context_.open(make_setup(context_, *game)); }});
        }
        const auto add = [&](const char* label, const char* detail, ScenePtr (*make)(Context&)) {
            items.push_back(
                {.label = label, .detail = detail, .open = [this, make] { context_.open(make(context_)); }});
        };
        add("Learn", "Short lessons in which you make the moves, and games to watch.", make_lesson_list);
        add("Puzzles", "Find the only move that wins, or that holds.", make_puzzle_list);
        add("Study", "Try any line, or any position, with the engine beside you.", make_study_list);
        add("Past games", "Go on with a game, review it, or see your progress.", make_past_games);
        add("Settings", "Colours, characters and speed.",
            [](Context& context) { return make_settings(context, sample_position()); });

        // When Continue appears or disappears, the other rows move, so the selection returns to the top.
        const bool shifted = std::ssize(items) != menu_.size();
        menu_.show(std::move(items));
        if (shifted) menu_.select(0);
    }

    KeyTable keys() override {
        KeyTable table;
        menu_.add_keys(table);
        table.add('?', [this] { context_.open(make_lesson_list(context_)); }).bar("learn");
        context_.add_quit_key(table);
        return table;
    }

    void paint(Canvas& canvas) const override {
        constexpr int menu_width = 26;
        constexpr int most_rows = 8;
        const bool roomy = canvas.size().holds(full_window);
        Rect area =
            canvas.whole().centred({std::min(canvas.size().width, full_window.width), roomy ? 21 : 17});

        const int logo_rows = paint_banner(canvas, area, "logo", Role::XInk, Role::OInk);
        if (logo_rows == 0) {
            const Point start{area.centre().x - 9, area.y + 1};
            canvas.write(canvas.write(start, "M I L L ", Role::XInk), "S T A C K", Role::OInk);
        }
        area = area.without_top(logo_rows > 0 ? logo_rows + (canvas.mode().ascii() ? 1 : 0) : 2);
        canvas.write_centred(area.row(0), "Topple the stacks. Close the mills.", Role::Faint);
        area = area.without_top(roomy && !canvas.mode().ascii() ? 3 : 2);

        const Rect list{area.centred({menu_width, 1}).x, area.y, menu_width, menu_.size()};
        menu_.paint(canvas, list);
        if (roomy) {
            const int side = (area.width - menu_width) / 2;
            paint_thumbnail(canvas, {area.x, area.y, side, area.height}, all_games().front()->id);
            paint_thumbnail(canvas, {list.right() + 1, area.y, side, area.height}, all_games().back()->id);
        }
        int row = std::max(menu_.size(), most_rows) + 1;
        for (const std::string& line : wrap(menu_.selected().detail, area.width - 2))
            canvas.write_centred(area.row(row++), line, Role::Text);
    }

private:
    MenuItem continue_item(const records::ArchivedGame& saved) {
        const records::Record& record = saved.record;
        return {.label = "Continue",
                .value = capitalised(record.history.game().id),
                .detail =
                    fmt::format("{}: {}, move {}{}", record.history.start().variant_facts().title,
                                controller::seating_text(record.players), coming_move_number(record.history),
                                context_.archive.reconnect_info_of(saved) ? ", over the network." : "."),
                .open = [this, saved] { context_.open(make_resumed_game(context_, saved)); }};
    }

    /// A board with some pieces on it, to show a theme off.
    static Position sample_position() {
        Position position = Position::start(*all_games().front());
        Random random(3);
        for (int move = 0; move < 13; ++move) position = position.after(random.pick(position.moves()));
        return position;
    }

    Context& context_;
    Menu menu_;
};

}  // namespace

ScenePtr make_title(Context& context) {
    return std::make_unique<TitleScene>(context);
}

}  // namespace millstack::tui
