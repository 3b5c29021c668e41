#include "tui/scenes/menus/options.hpp"

#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "tui/scenes/menus/list_page.hpp"
#include "tui/scenes/scenes.hpp"
#include "tui/scenes/text_dialog.hpp"

namespace millstack::tui {
namespace {

ScenePtr make_name_dialog(Context& context, const std::string& title, Side side) {
    const auto keep = [&context, side](std::string_view text) {
        const std::string name = parse_name(text);
        context.close();
        try {
            context.settings.set_name(side, name);
        } catch (const Error& error) {
            context.notices.post(capitalised(error.what()));  // The name applies, although it isn't saved.
        }
    };
    const std::string advice = fmt::format(
        "Up to {} characters, or none. It is shown by the board and saved with the game.", longest_name);
    return make_text_dialog(context, {.title = title,
                                      .label = "Name",
                                      .verb = "keep",
                                      .advice = {advice, Role::Faint},
                                      .text = context.settings.name(side),
                                      .is_selected = true,
                                      .accept = keep});
}

std::string clock_detail(const std::optional<records::TimeControl>& clock) {
    using namespace std::chrono_literals;
    if (!clock) return "Take all the time you like.";
    const std::string gain =
        clock->increment > 0s ? fmt::format(", and {} more a move", counted(clock->increment / 1s, "second"))
                              : "";
    return fmt::format("{} each{}. Whoever runs out loses.", counted(clock->base / 1min, "minute"), gain);
}

}  // namespace

MenuItem setting_item(Context& context, const Setting& setting, std::string label, std::string detail) {
    return {.label = std::move(label),
            .value = context.settings.get(setting),
            .detail = std::move(detail),
            .adjust = [&context, setting](int steps) { context.settings.cycle(setting, steps); }};
}

MenuItem clock_item(Context& context) {
    return setting_item(context, setting::clock(), "Clock", clock_detail(context.settings.clock()));
}

MenuItem variant_item(Context& context, const Game& game, std::string label) {
    return setting_item(context, setting::variant(game), std::move(label),
                        fmt::format("{}.", context.settings.start_of(game).variant_facts().summary));
}

MenuItem board_style_item(Context& context) {
    MenuItem item =
        setting_item(context, setting::board_style(), "Style",
                     context.settings.board_style() == BoardStyle::Club
                         ? "As clubs play: standard rules, White and Black, and a1 at the lower left."
                         : "Classic rules, X and O. Choose club for standard rules, White and Black.");
    if (context.settings.start_of(morris::Position::game()).variant_facts().is_related_game)
        item.detail = "Club has White and Black, and a1 at the lower left.";
    item.adjust = [&context](int steps) { context.settings.cycle_board_style(steps); };
    return item;
}

MenuItem name_item(Context& context, const std::string& label, Side side) {
    const std::string name = context.settings.name(side);
    return {.label = label,
            .value = name.empty() ? "none" : printable(name, 10),
            .detail = "Press Enter to type a name.",
            .open = [&context, label, side] { context.open(make_name_dialog(context, label, side)); }};
}

std::string level_description(std::optional<Level> level) {
    constexpr std::array<std::string_view, Level::perfect> characters{
        "Gentle: for a first game.",
        "Casual: sees one threat at a time.",
        "Steady: punishes a careless move.",
        "Sharp: sets traps of its own.",
        "Strong: hard to beat.",
        "The strongest, short of perfect play.",
        "Reads the solution: never errs, and sets traps."};
    return std::string(level ? characters[level->number - Level::weakest] : "Someone at this keyboard.");
}

MenuItems showing(const Position& position, MenuItems items) {
    for (MenuItem& item : items) item.position = item.position.value_or(position);
    return items;
}

ScenePtr make_settings(Context& context, const Position& sample) {
    return make_list(context, "Settings", [&context, sample] {
        MenuItems items{
            setting_item(context, setting::theme(), "Theme",
                         "The default follows your terminal. If it guesses wrong, choose dark or light."),
            setting_item(
                context, setting::glyphs(), "Characters",
                "The most to use. Try console if pieces look broken, and ascii if lines don't meet."),
            setting_item(context, setting::speed(), "Speed",
                         "Step waits for a key at every piece of a cascade. Off doesn't animate."),
            setting_item(context, setting::preview(), "Preview",
                         "Shows what the move under the cursor would do.")};
        if (has_board_styles(sample.game())) {
            items.push_back(setting_item(
                context, setting::board_style(), "Board",
                "Club has White and Black, and a1 at the lower left. The rules stay as they are."));
        }
        return showing(sample, std::move(items));
    });
}

}  // namespace millstack::tui
