#include "tui/scenes/menus/options.hpp"

#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "tui/scenes/menus/list_page.hpp"
#include "tui/scenes/scenes.hpp"
#include "tui/scenes/text_dialog.hpp"

namespace millstack::tui {
namespace {

ScenePtr make_name_dialog(Context& context, Side side) {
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
    return make_text_dialog(context, {.title = fmt::format("Who plays {}?", letter(side)),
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
                        fmt::format("{}.", game.variant.help));
}

void add_variant_items(Context& context, MenuItems& items) {
    for (const Game* game : all_games())
        items.push_back(
            variant_item(context, *game, fmt::format("{} {}", capitalised(game->id), game->variant.name)));
}

MenuItem name_item(Context& context, const Player& player, Side side) {
    if (!player.is_human()) return {};
    return {.label = fmt::format("{}'s name", letter(side)),
            .value = player.name.empty() ? "none" : printable(player.name, 10),
            .detail = "Press Enter to type a name.",
            .open = [&context, side] { context.open(make_name_dialog(context, side)); }};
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

namespace {

MenuItem orientation_item(Context& context) {
    MenuItem item =
        setting_item(context, setting::orientation(), "Morris board",
                     "Handout has a1 at the top left. Club has it at the lower left, as other programs do.");
    item.position = Position::parse(morris::Position::game(), "X../.O./.../....../.../.../... X 8 8");
    return item;
}

}  // namespace

ScenePtr make_settings(Context& context, const Position& sample) {
    return make_list(context, "Settings", [&context, sample] {
        MenuItems items{
            {"Display"},
            setting_item(context, setting::theme(), "Theme",
                         "The default suits both dark and light terminals."),
            setting_item(
                context, setting::glyphs(), "Characters",
                "The most to use. Try console if pieces look broken, and ascii if lines don't meet."),
            setting_item(context, setting::speed(), "Speed",
                         "Step waits for a key at every piece of a cascade. Off doesn't animate."),
            setting_item(context, setting::preview(), "Preview",
                         "Shows what the move under the cursor would do."),
            orientation_item(context),
            {},
            {"New games"},
            setting_item(context, setting::level(), "Level", level_description(context.settings.level())),
            clock_item(context)};
        add_variant_items(context, items);
        return showing(sample, std::move(items));
    });
}

}  // namespace millstack::tui
