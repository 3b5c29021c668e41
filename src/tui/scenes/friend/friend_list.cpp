#include "millstack/support/text.hpp"
#include "tui/scenes/list_scene.hpp"
#include "tui/scenes/option_entries.hpp"
#include "tui/scenes/scenes.hpp"

namespace millstack::tui {

ScenePtr make_friend_list(Context& context) {
    return make_list(context, "Play a friend", [&context, own_side = Side::X]() mutable {
        const Player you{.name = context.settings.name(Side::X)};
        Entries entries;
        for (const Game* game : all_games()) {
            const Position start = context.settings.start_of(*game);
            const auto host = [&context, you, start, own_side] {
                records::Record record = controller::new_game(start);
                record.players[own_side] = you;
                record.time_control = context.settings.clock();
                net::SessionConfig config;
                config.invitation.code = net::new_code();
                config.hosting = {std::move(record), opponent(own_side)};
                context.open(make_lobby(context, std::move(config)));
            };
            entries.push_back({fmt::format("Host {}", game->title), "",
                               "Shows an address and a code to pass on to your friend.", start, host});
        }
        Entry name = name_entry(context, you, Side::X);
        name.label = "Your name";
        entries.insert(entries.end(),
                       {{.label = "Join a game",
                         .detail = "With the address and the code that your friend has passed on.",
                         .open = [&context] { context.open(make_join_dialog(context)); }},
                        name,
                        setting_entry(context, setting::network(), "Network",
                                      "Loopback keeps to this machine, as for a tunnel through ssh."),
                        {},
                        {"When you host"},
                        {.label = "You play",
                         .value = fmt::format("{}", letter(own_side)),
                         .detail = "X starts.",
                         .adjust = [&own_side](int) { own_side = opponent(own_side); }},
                        clock_entry(context)});
        add_variant_entries(context, entries);
        return entries;
    });
}

}  // namespace millstack::tui
