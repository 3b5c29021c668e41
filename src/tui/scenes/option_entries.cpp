#include "tui/scenes/option_entries.hpp"

#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"
#include "tui/scenes/scenes.hpp"

namespace millstack::tui {
namespace {

std::string clock_detail(const std::optional<records::TimeControl>& clock) {
    using namespace std::chrono_literals;
    if (!clock) return "Take all the time you like.";
    const std::string gain =
        clock->increment > 0s ? fmt::format(", and {} more a move", counted(clock->increment / 1s, "second"))
                              : "";
    return fmt::format("{} each{}. Whoever runs out loses.", counted(clock->base / 1min, "minute"), gain);
}

}  // namespace

Entry setting_entry(Context& context, const Setting& setting, std::string label, std::string detail) {
    return {.label = std::move(label),
            .value = context.settings.get(setting),
            .detail = std::move(detail),
            .adjust = [&context, setting](int steps) { context.settings.cycle(setting, steps); }};
}

Entry clock_entry(Context& context) {
    return setting_entry(context, setting::clock(), "Clock", clock_detail(context.settings.clock()));
}

Entry variant_entry(Context& context, const Game& game, std::string label) {
    return setting_entry(context, setting::variant(game), std::move(label),
                         fmt::format("{}.", game.variant.help));
}

void add_variant_entries(Context& context, Entries& entries) {
    for (const Game* game : all_games())
        entries.push_back(
            variant_entry(context, *game, fmt::format("{} {}", capitalised(game->id), game->variant.name)));
}

Entry name_entry(Context& context, const Player& player, Side side) {
    if (!player.is_human()) return {};
    return {.label = fmt::format("{}'s name", letter(side)),
            .value = player.name.empty() ? "none" : printable(player.name, 10),
            .detail = "Press Enter to type a name.",
            .open = [&context, side] { context.open(make_name_dialog(context, side)); }};
}

std::string character_of(std::optional<Level> level) {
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

Entries showing(const Position& position, Entries entries) {
    for (Entry& entry : entries) entry.position = entry.position.value_or(position);
    return entries;
}

}  // namespace millstack::tui
