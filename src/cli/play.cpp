// The commands that hand a game to one of the two views.
#include <unistd.h>

#include <iostream>

#include "cli/commands.hpp"
#include "cli/plain_mode.hpp"
#include "cli/setup.hpp"
#include "millstack/records/folders.hpp"
#include "millstack/records/writer.hpp"
#include "millstack/support/text.hpp"

namespace millstack::cli {
namespace {

void meet(const Request& request, remote::Appointment appointment, const std::string& note = "") {
    if (use_full_screen(request))
        return tui::run_friend(screen_for(request, note), std::move(appointment), saver_for(request));
    meet_plain(request, std::move(appointment));
}

}  // namespace

bool use_full_screen(const Request& request) {
    if (request.plain || isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) return false;
    const auto reason = tui::why_unusable();
    if (reason) std::cerr << "millstack: " << *reason << ", so this is plain mode\n";
    return !reason;
}

void menu(const Request& request) {
    if (use_full_screen(request)) return tui::run_menu(request.screen);
    play_plain(request, std::nullopt);
}

void play(const Request& request) {
    if (!use_full_screen(request)) return play_plain(request, playable(request.setup).record);

    // The remembered variant is for fresh games: a position or moves mean the same for everyone.
    Setup setup = request.setup;
    if (!setup.load && !setup.position && !setup.moves)
        setup.variants.try_emplace(setup.game, tui::remembered_variant(*setup.game));
    records::Reading reading = playable(setup);
    const tui::Options screen = screen_for(request, reading.note);
    tui::run_game(screen, controller::Match(std::move(reading.record)), saver_for(request));
}

void host(const Request& request) {
    const Setup& setup = request.setup;
    if (setup.players[Side::X] && setup.players[Side::O])
        throw UsageError("name only the side that you play, with -x or -o: your friend has the other");
    if (request.continues) {
        records::Archive archive(records::state_folder());
        auto appointment = remote::last_hosted(*setup.game, archive);
        if (!appointment)
            throw Error(concat("the game that you last hosted is no game of ", setup.game->title,
                               ", or there is none"));
        if (request.address != remote::Address()) appointment->invitation.address = request.address;
        if (request.code) appointment->invitation.code = *request.code;
        return meet(request, std::move(*appointment));
    }
    records::Reading reading = playable(setup);
    // A guest tells games apart by their seeds, so one is repeated only where that has an effect.
    if (!setup.load && !has_computer(reading.record.players)) reading.record.seed.reset();
    const Side friends_side = setup.players[Side::O] ? Side::X : Side::O;
    meet(request,
         {{request.address, request.code.value_or(remote::new_code())}, {{reading.record, friends_side}}},
         reading.note);
}

void join_host(const Request& request) {
    meet(request, {.invitation = {request.address, request.code.value()}, .name = request.own_name});
}

void replay(const Request& request) {
    const records::Reading reading = reading_from(request.setup);
    if (use_full_screen(request))
        return tui::run_study(screen_for(request, reading.note), reading.record,
                              {.file = request.setup.load});
    replay_plain(request, reading.record);
}

void study(const Request& request) {
    Setup setup = request.setup;
    if (request.subject.empty() && !setup.load) {
        if (setup.game == nullptr && !setup.position && !setup.moves && setup.variants.empty() &&
            use_full_screen(request))
            return tui::run_study_menu(request.screen);
        throw UsageError(concat("name a file to study, or ", game_choices()));
    }
    const Game* game = find_game(request.subject);
    const bool names_file = game == nullptr && !request.subject.empty();
    if (names_file && setup.load) throw UsageError("name the file once, without --load");
    if (game != nullptr && setup.game != nullptr && setup.game != game)
        throw UsageError(concat("--game says ", setup.game->id, ", but ", game->id, " is to be studied"));
    if (names_file) setup.load = request.subject;
    if (game != nullptr) setup.game = game;
    const records::Reading reading = reading_from(setup, true);
    if (!use_full_screen(request)) {
        std::cout << records::record_text(reading.record);
        return;
    }
    tui::run_study(screen_for(request, reading.note), reading.record,
                   {.at_end = setup.moves.has_value(), .file = setup.load});
}

}  // namespace millstack::cli
