// The commands that hand a game to one of the two views.
#include <unistd.h>

#include <iostream>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/plain_mode.hpp"
#include "cli/setup.hpp"
#include "millstack/records/folders.hpp"
#include "millstack/records/writer.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::cli {
namespace {

/// Hosts or joins a game with a friend. `game` is the one that they are expected to play, if it is known.
void play_friend(const Request& request, bool full_screen, net::SessionConfig config,
                 const std::optional<records::Reading>& game) {
    const bool may_resume = request.continues || !config.hosting;
    controller::Saver saver = saver_for(request, game ? &*game : nullptr, may_resume);
    if (!full_screen) return play_friend_plain(request, std::move(config), std::move(saver));
    tui::run_friend(screen_for(request, game ? game->note : ""), std::move(config), std::move(saver));
}

/// Other users of the machine can read a command line, but neither the environment nor what is typed.
std::string code_for_joining() {
    if (const char* code = std::getenv("MILLSTACK_CODE"); code != nullptr && *code != '\0')
        return for_option("MILLSTACK_CODE", [&] { return net::parse_code(trim(code)); });
    const std::string typed = plain_punctuation(ask_line("The host's code: "));
    if (trim(typed).empty())
        throw UsageError("join needs the host's code: type it, or give --code or MILLSTACK_CODE");
    return for_option("join", [&] { return net::parse_code(trim(typed)); });
}

/// Lets the player choose among the games of a file that holds several. Empty if they quit instead.
std::optional<Setup> with_game_chosen(const Request& request, Setup setup) {
    const auto list = games_to_choose_from(setup);
    if (!list) return setup;
    setup.number = tui::run_game_list(request.screen, *list);
    return setup.number ? std::optional(setup) : std::nullopt;
}

}  // namespace

void open_study_board(const Request& request, const Setup& setup, tui::StudyOptions options) {
    if (const auto list = setup.moves ? std::nullopt : games_to_choose_from(setup))
        return tui::run_study_list(request.screen, *list, options);
    const auto chosen = setup.moves ? with_game_chosen(request, setup) : setup;
    if (!chosen) return;
    const records::Reading reading = reading_from(*chosen, true);
    options.file = setup.load;
    options.source = reading.source;
    tui::run_study(screen_for(request, reading.note), reading.record, options);
}

bool use_full_screen(const Request& request) {
    if (request.plain || isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) return false;
    const Expected<> usable = tui::check_terminal();
    if (!usable) {
        warn(usable.error().cause() +
             ", so this is plain mode; for the full screen, set TERM to an installed type, such as "
             "xterm-256color");
    }
    return usable.has_value();
}

void menu(const Request& request) {
    if (use_full_screen(request)) return tui::run_menu(request.screen);
    play_plain(request, std::nullopt, {});
}

void play(const Request& request) {
    if (!use_full_screen(request)) {
        const records::Reading reading = playable(request.setup);
        return play_plain(request, reading.record, saver_for(request, &reading));
    }
    auto setup = with_game_chosen(request, request.setup);
    if (!setup) return;
    // The remembered variant is for fresh games: a position or moves mean the same for everyone.
    if (!setup->load && !setup->position && !setup->moves)
        setup->variants.try_emplace(setup->game, tui::remembered_variant(*setup->game));
    const records::Reading reading = playable(*setup);
    tui::run_game(screen_for(request, reading.note), controller::Match(reading.record),
                  saver_for(request, &reading));
}

void host(const Request& request) {
    const Setup& setup = request.setup;
    if (setup.players[Side::X] && setup.players[Side::O])
        throw UsageError("name only the side that you play, with -x or -o: your friend has the other");
    const bool full_screen = use_full_screen(request);
    if (request.continues) {
        records::Archive archive(records::state_folder());
        auto config = net::last_hosted(*setup.game, archive);
        if (!config)
            throw Error(fmt::format("the game that you last hosted is no game of {}, or there is none",
                                    setup.game->title));
        if (request.address != net::Address()) config->invitation.address = request.address;
        if (request.code) config->invitation.code = *request.code;
        return play_friend(request, full_screen, *config, records::Reading{config->hosting.value().game});
    }
    const auto chosen = full_screen ? with_game_chosen(request, setup) : setup;
    if (!chosen) return;
    records::Reading reading = playable(*chosen);
    // A guest tells games apart by their seeds, so one is repeated only where that has an effect.
    if (!setup.load && !has_computer(reading.record.players)) reading.record.seed.reset();
    const Side friends_side = setup.players[Side::O] ? Side::X : Side::O;
    play_friend(request, full_screen,
                {{request.address, request.code.value_or(net::new_code())}, {{reading.record, friends_side}}},
                reading);
}

void join_host(const Request& request) {
    const net::Invitation invitation{request.address, request.code ? *request.code : code_for_joining()};
    records::Archive archive(records::state_folder());
    const auto known = request.save ? net::last_joined(invitation, archive) : std::nullopt;
    play_friend(request, use_full_screen(request), {.invitation = invitation, .name = request.own_name},
                known ? std::optional(records::Reading{known->record}) : std::nullopt);
}

void replay(const Request& request) {
    if (use_full_screen(request)) return open_study_board(request, request.setup, {});
    replay_plain(request, reading_from(request.setup).record);
}

void study(const Request& request) {
    const Setup setup = setup_of_subject(request);
    if (request.subject.empty() && !setup.load) {
        if (setup.game == nullptr && !setup.position && !setup.moves && setup.variants.empty() &&
            use_full_screen(request))
            return tui::run_study_menu(request.screen);
        throw UsageError(fmt::format("name a file to study, or {}", game_choices()));
    }
    if (use_full_screen(request))
        return open_study_board(request, setup,
                                {.at_ply = setup.moves ? std::numeric_limits<int>::max() : 0});
    std::cout << records::record_text(reading_from(setup, true).record);
}

}  // namespace millstack::cli
