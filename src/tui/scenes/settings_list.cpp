#include "tui/scenes/list_scene.hpp"
#include "tui/scenes/option_entries.hpp"
#include "tui/scenes/scenes.hpp"

namespace millstack::tui {
namespace {

Entry orientation_entry(Context& context) {
    Entry entry =
        setting_entry(context, setting::orientation(), "Morris board",
                      "Handout has a1 at the top left. Club has it at the lower left, as other programs do.");
    entry.position = Position::parse(morris::Position::game(), "X../.O./.../....../.../.../... X 8 8");
    return entry;
}

}  // namespace

ScenePtr make_settings(Context& context, const Position& sample) {
    return make_list(context, "Settings", [&context, sample] {
        Entries entries{
            {"Display"},
            setting_entry(context, setting::theme(), "Theme",
                          "The default suits both dark and light terminals."),
            setting_entry(
                context, setting::glyphs(), "Characters",
                "The most to use. Try console if pieces look broken, and ascii if lines don't meet."),
            setting_entry(context, setting::speed(), "Speed",
                          "Step waits for a key at every piece of a cascade. Off doesn't animate."),
            setting_entry(context, setting::preview(), "Preview",
                          "Shows what the move under the cursor would do."),
            orientation_entry(context),
            {},
            {"New games"},
            setting_entry(context, setting::level(), "Level", character_of(context.settings.level())),
            clock_entry(context)};
        add_variant_entries(context, entries);
        return showing(sample, std::move(entries));
    });
}

}  // namespace millstack::tui
