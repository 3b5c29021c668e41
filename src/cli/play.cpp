// The commands that hand a game to one of the two views.
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <iostream>

#include "cli/commands.hpp"
#include "cli/setup.hpp"
#include "millstack/plain/plain.hpp"
#include "millstack/records/encoding.hpp"
#include "millstack/records/files.hpp"
#include "millstack/records/folders.hpp"
#include "millstack/records/writer.hpp"
#include "millstack/support/bell.hpp"
#include "millstack/support/text.hpp"
#include "millstack/support/unicode.hpp"

namespace millstack::cli {
namespace {

/// The file's text, with line breaks and tabs as its only control codes.
std::string read_intro(const std::filesystem::path& file) {
    const std::string text = records::decode_text(records::read_file(file));
    std::vector<std::string> lines;
    for (const std::string_view line : split(text, '\n')) {
        std::vector<std::string> fields;
        for (const std::string_view field : split(line, '\t')) fields.push_back(printable(field));
        lines.push_back(join(fields, "\t"));
    }
    if (!lines.back().empty()) lines.emplace_back();  // The board begins on a line of its own.
    return join(lines, "\n");
}

/// A bell, if there is one, ends the wait early.
bool await_standard_input(std::chrono::milliseconds longest, const Bell* bell) {
    std::array<pollfd, 2> sources{
        {{STDIN_FILENO, POLLIN}, {bell != nullptr ? bell->descriptor() : -1, POLLIN}}};
    const std::chrono::milliseconds an_hour = std::chrono::hours(1);  // poll() takes only an int.
    poll(sources.data(), sources.size(), static_cast<int>(std::min(longest, an_hour).count()));
    if (bell != nullptr) bell->silence();
    return sources[0].revents != 0;
}

plain::Options plain_options(const Request& request) {
    return {.echo = request.echo,
            .at_terminal = isatty(STDIN_FILENO) != 0,
            .intro = request.intro ? std::optional(read_intro(*request.intro)) : std::nullopt,
            .show_names = request.setup.names[Side::X] || request.setup.names[Side::O],
            .await_input =
                [](std::chrono::milliseconds longest) { return await_standard_input(longest, nullptr); },
            .guests = bots_for(request)};
}

controller::Saver saver_for(const Request& request) {
    controller::Saver saver;
    if (request.save) saver.keep_in(*request.save);
    return saver;
}

/// `asks` is whether a person takes part.
void in_plain_mode(const Request& request, bool asks,
                   const std::function<void(controller::Saver&, const plain::Streams&)>& play) {
    controller::Saver saver = saver_for(request);
    try {
        play(saver, {std::cin, std::cout, std::cerr});
    } catch (const std::ios::failure& failure) {
        std::cout << '\n';
        const bool closed = failure.code() == std::errc::bad_file_descriptor;
        throw Error(closed ? "the standard input is closed"
                           : "the standard input can't be read: " + failure.code().message());
    }
    // What was pasted beyond the game's end would go to the shell.
    if (asks && tcgetpgrp(STDIN_FILENO) == getpgrp()) tcflush(STDIN_FILENO, TCIFLUSH);
    if (!saver.current()) throw Error(concat(saver.failed_file(), " does not hold the game's last moves"));
}

void play_plain(const Request& request, std::optional<records::Record> record) {
    const bool asks = !record || record->players[Side::X].is_human() || record->players[Side::O].is_human();
    in_plain_mode(request, asks, [&](controller::Saver& saver, const plain::Streams& streams) {
        plain::play(std::move(record), saver, streams, plain_options(request));
    });
}

void meet(const Request& request, remote::Appointment appointment, const std::string& note = "") {
    if (use_full_screen(request))
        return tui::run_friend(screen_for(request, note), std::move(appointment), saver_for(request));
    in_plain_mode(request, true, [&](controller::Saver& saver, const plain::Streams& streams) {
        const Bell bell;
        plain::Options options = plain_options(request);
        options.show_names = true;
        options.await_input = [&](std::chrono::milliseconds longest) {
            return await_standard_input(longest, &bell);
        };
        options.interrupt_input = [&] { bell.ring(); };
        plain::play_friend(std::move(appointment), records::Archive(records::state_folder()), saver, streams,
                           options);
    });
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
    plain::print_transcript(reading.record, std::cout, plain_options(request));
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
