// Connects the app to the real terminal, clock and folders.
#include <cstdlib>
#include <exception>
#include <iostream>

#include "millstack/records/folders.hpp"
#include "millstack/records/writer.hpp"
#include "millstack/support/error.hpp"
#include "tui/app.hpp"
#include "tui/scenes/scenes.hpp"
#include "tui/terminal/terminal.hpp"

namespace millstack::tui {
namespace {

std::optional<std::filesystem::path> inside(const std::optional<std::filesystem::path>& folder,
                                            const char* name) {
    return folder ? std::optional(*folder / name) : std::nullopt;
}

Settings load_settings(const Options& options) {
    Settings settings(records::Preferences(inside(records::config_folder(), "settings.txt")), options);
    if (const char* no_colour = std::getenv("NO_COLOR"); no_colour != nullptr && *no_colour != '\0')
        settings.prefer_no_colour();
    if (std::getenv("MILLSTACK_LOOPBACK") != nullptr) settings.insist_on_loopback();
    return settings;
}

void loop(Terminal& terminal, Context& context) {
    App app(context);
    ThemeChoice loaded;
    Theme theme;
    Input input;
    while (!app.finished() && !terminal.closed()) {
        const std::string name = context.settings.get(setting::theme());
        const Canvas& frame = app.frame({.glyphs = std::max(context.settings.glyphs(), Terminal::glyphs()),
                                         .colour = has_colour(name, Palette::colours()),
                                         .square_x = name == "high-contrast"});
        const ThemeChoice wanted{name, Palette::colours(), terminal.has_light_background(),
                                 frame.sides().are_colours()};
        if (std::exchange(loaded, wanted) != wanted) theme = load_theme(wanted);
        // Skip the frame if more input is waiting, as when a terminal sends a paste as single keys.
        if (input.key == Key::None || !terminal.has_waiting_input()) terminal.show(frame, theme);
        if (!context.to_copy.empty()) Terminal::copy(std::exchange(context.to_copy, {}));

        input = terminal.wait(controller::time_until(app.next_tick(), Time::clock::now()));
        context.now = Time::clock::now();
        context.window = Terminal::size();
        app.handle(input);
    }
}

/// `first_scene` returns the scene to open over the title, or null.
template <class MakeScene>
void run(const Options& options, MakeScene first_scene) {
    std::exception_ptr failure;
    bool can_continue = false;
    std::vector<std::string> unshown;
    std::vector<records::Record> unsaved;
    {
        Terminal terminal;
        Context context{.settings = load_settings(options),
                        .archive = records::Archive(records::state_folder()),
                        .progress = records::Preferences(inside(records::state_folder(), "progress.txt")),
                        .mistakes = records::Preferences(inside(records::state_folder(), "mistakes.txt")),
                        .waker = terminal.waker(),
                        .saves_in_background = true,
                        .now = Time::clock::now(),
                        .window = Terminal::size()};
        for (records::Preferences* file : context.files()) file->save_in_background(context.waker);
        context.notices.post(options.notice);
        context.open(first_scene(context));
        try {
            loop(terminal, context);
        } catch (...) {
            failure = std::current_exception();  // Rethrown after the unsaved games have been printed.
        }
        for (const records::Preferences* file : context.files()) file->wait();
        context.post_failed_saves();
        can_continue = context.can_continue;
        unsaved = std::move(context.unsaved_games);
        unshown = context.notices.unshown();
    }
    for (const std::string& notice : unshown) std::cerr << "millstack: " << notice << '\n';
    for (const records::Record& game : unsaved) std::cerr << '\n' << records::record_text(game) << '\n';
    if (failure) std::rethrow_exception(failure);
    if (!unsaved.empty()) throw Error("the game above could not be saved; copy it to a file");
    // The terminal is restored, so raise the signal again to give the shell the right exit status.
    if (const auto signal = EndingSignals::received()) act_by_default(*signal);
    if (can_continue) std::cout << "Your game is kept. To go on, start millstack and choose Continue.\n";
}

}  // namespace

std::string remembered_variant(const Game& game) {
    return load_settings({}).get(setting::variant(game));
}

net::Network allowed_network() {
    return load_settings({}).network();
}

void run_menu(const Options& options) {
    run(options, [](Context&) { return nullptr; });
}

void run_game(const Options& options, controller::Match match, controller::Saver saver) {
    run(options, [&](Context& context) {
        if (controller::should_autosave(options.factories, match.record().players))
            saver.add_target(controller::autosave_for(match, context.archive));
        return make_game(context, std::move(match), std::move(saver), options.factories);
    });
}

void run_friend(const Options& options, net::SessionConfig config, controller::Saver saver) {
    run(options, [&](Context& context) {
        return make_lobby(context, std::move(config), std::move(saver), options.factories);
    });
}

std::optional<int> run_game_list(const Options& options, const GameList& list) {
    std::optional<int> chosen;
    run(options, [&](Context& context) {
        return make_game_list(context, list, [&](const records::Reading& reading) {
            chosen = reading.source.value().number;
            context.close(Navigation::Closing::All);
        });
    });
    return chosen;
}

void run_study_list(const Options& options, const GameList& list, const StudyOptions& study) {
    run(options, [&](Context& context) { return make_game_list(context, list, make_study, study); });
}

void run_study_menu(const Options& options) {
    run(options, make_study_list);
}

void run_study(const Options& options, const records::Record& record, const StudyOptions& study) {
    run(options, [&](Context& context) { return make_study(context, record, study); });
}

}  // namespace millstack::tui
