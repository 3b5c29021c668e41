// The commands that hand a game to one of the two views.
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <iostream>

#include "cli/commands.hpp"
#include "cli/setup.hpp"
#include "millstack/controller/solutions.hpp"
#include "millstack/plain/plain.hpp"
#include "millstack/records/encoding.hpp"
#include "millstack/records/files.hpp"
#include "millstack/records/writer.hpp"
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

bool await_standard_input(std::chrono::milliseconds longest) {
    pollfd input{STDIN_FILENO, POLLIN};
    const std::chrono::milliseconds an_hour = std::chrono::hours(1);  // poll() takes only an int.
    return poll(&input, 1, static_cast<int>(std::min(longest, an_hour).count())) > 0;
}

plain::Options plain_options(const Request& request) {
    return {.echo = request.echo,
            .at_terminal = isatty(STDIN_FILENO) != 0,
            .intro = request.intro ? std::optional(read_intro(*request.intro)) : std::nullopt,
            .show_names = request.setup.names[Side::X] || request.setup.names[Side::O],
            .await_input = await_standard_input};
}

controller::Saver saver_for(const Request& request) {
    controller::Saver saver;
    if (request.save) saver.keep_in(*request.save);
    return saver;
}

records::Reading playable(const Setup& setup) {
    records::Reading reading = reading_from(setup);
    const records::Record& record = reading.record;
    if (!record.outcome() && std::ranges::any_of(record.players.values, &Player::is_perfect))
        controller::require_solution(record.history.position());
    return reading;
}

void play_plain(const Request& request, std::optional<records::Record> record) {
    controller::Saver saver = saver_for(request);
    const bool asks = !record || record->players[Side::X].is_human() || record->players[Side::O].is_human();
    try {
        plain::play(std::move(record), saver, {std::cin, std::cout, std::cerr}, plain_options(request));
    } catch (const std::ios::failure& failure) {
        std::cout << '\n';
        const bool closed = failure.code() == std::errc::bad_file_descriptor;
        throw Error(closed ? "the standard input is closed"
                           : "the standard input can't be read: " + failure.code().message());
    }
    // What was pasted beyond the game's end would go to the shell.
    if (asks && tcgetpgrp(STDIN_FILENO) == getpgrp()) tcflush(STDIN_FILENO, TCIFLUSH);
    if (!saver.current()) throw Error(concat(request.save->string(), " does not hold the game's last moves"));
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
    const tui::Options screen = screen_for(request, reading);
    tui::run_game(screen, controller::Match(std::move(reading.record)), saver_for(request));
}

void replay(const Request& request) {
    const records::Reading reading = reading_from(request.setup);
    if (use_full_screen(request))
        return tui::run_study(screen_for(request, reading), reading.record, {.file = request.setup.load});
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
    tui::run_study(screen_for(request, reading), reading.record,
                   {.at_end = setup.moves.has_value(), .file = setup.load});
}

}  // namespace millstack::cli
